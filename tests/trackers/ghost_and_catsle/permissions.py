from tests.games.permissions import any_player

# The pad is shared: whoever is nearest writes for the whole table.
COMMANDS = {
    any_player: """act find scold end_turn deliver adjust adjust_timer correct_turn describe_card
        rematch""",
}
