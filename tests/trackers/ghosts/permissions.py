from tests.games.permissions import any_player


def one_of_the_two(attempt):
    """Beside a real board, anyone may keep the score."""
    return not attempt.state.on_phones or attempt.seat in attempt.state.seats.values()


def side_on_turn(attempt):
    is_waiting = attempt.state.side_of(attempt.seat) != attempt.state.match.turn
    return 422 if one_of_the_two(attempt) and is_waiting else one_of_the_two(attempt)


COMMANDS = {
    any_player: "capture escape adjust take_side rematch",
    one_of_the_two: """place place_at_random guess resign agree_replay decline_replay next_match
        leave_side show_colours""",
    side_on_turn: "move",
}
