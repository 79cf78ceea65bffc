from tests.games.permissions import any_player

# The pad is shared: whoever is nearest writes for the whole table.
COMMANDS = {
    any_player: """act find scold end_turn deliver adjust adjust_timer correct_turn describe_card
        use_map add_tile describe_tile lay_tile lift_tile clear_castle deal_castle keep_castle
        lay_castle forget_castle correct_position choose rematch""",
}
