from tests.games.permissions import any_player, host


def holder(attempt):
    """Anyone, until a seat keeps a card for that player."""
    hand = attempt.state.players[attempt.command["player"]].hand
    return hand is None or hand.seat == attempt.seat


def holder_or_host(attempt):
    return holder(attempt) or host(attempt)


# The day and the pad are shared: whoever is nearest writes for the whole table.
COMMANDS = {
    any_player: """next_day correct_day start_scoring back_to_days set_option take_cat take_kittens
        pass adjust correct_turn correct_pass tally add_family remove_family count add_card
        remove_card score_card show_cards correct_line hand_in boat choose_boat lay_tile lift_tile
        mark_icon score_boat rematch""",
    holder: "keep_card score_secret_card",
    holder_or_host: "forget_cards",
}
