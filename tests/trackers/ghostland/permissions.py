from tests.games.permissions import any_player

# The pad is shared: whoever is nearest writes for the whole table.
COMMANDS = {
    any_player: """next_phase defeat build heal clear_event end_activation ghost
        describe_attraction describe_event describe_item forget_card adjust correct_attraction
        correct_event correct_player correct_die configure roll reroll place move pass_die discard
        bank buy_item use_item discard_item odds rematch choose_character describe_character
        choose_event describe_path resolve""",
}
