from tests.games.permissions import any_player

# The pad is shared: whoever is nearest writes for the whole table.
COMMANDS = {
    any_player: """next_day correct_day start_scoring tally add_family remove_family count add_card
        remove_card correct_line hand_in boat choose_boat lay_tile lift_tile mark_icon score_boat
        rematch""",
}
