"""What each viewer may know. Colours appear only in `_pieces` and, once revealed, `_finished`."""

from sessions.engine import Chart, Party, Result, View, Viewer

from .board import SIDES, STARTING_SQUARES, Side, legal_moves, other
from .state import Match, Series
from .words import names_of, story_of


def view_of(series: Series, party: Party, viewer: Viewer) -> View:
    side, match, names = series.side_of(viewer.seat), series.match, names_of(series, party)
    phase = _phase(series)
    turn = match.turn if series.on_phones and phase != "over" else None
    may_move = side is not None and side == turn and phase == "playing"
    return {
        "board": series.settings.board,
        "best_of": series.settings.best_of,
        "names": names,
        "seats": {each: series.seats.get(each) for each in SIDES},
        "side": side,
        "match": series.number,
        "phase": phase,
        "first": match.first,
        "turn": turn,
        "placed": {each: each in match.blue for each in SIDES},
        "pieces": _pieces(match, side),
        "guesses": _guesses(match, side),
        "legal_moves": legal_moves(match.board, match.turn) if may_move else {},
        "last_move": match.moves[-1] if match.moves else None,
        "replay_offered_by": match.replay_offered_by,
        "lost": match.lost,
        "score": series.score,
        "match_winner": match.winner,
        "winner": series.winner,
        "finished": _finished(series, names),
    }


def _phase(series: Series) -> str:
    if series.match.ending or series.winner:
        return "over"
    return "placing" if series.on_phones and not series.match.is_set_up else "playing"


def _pieces(match: Match, side: Side | None) -> View:
    revealed = match.ending is not None
    return {
        square: {
            "side": ghost.side,
            "colour": ghost.colour if revealed or ghost.side == side else None,
        }
        for square, ghost in sorted(match.board.items())
    }


def _guesses(match: Match, side: Side | None) -> View:
    return {
        square: match.guesses[ghost.home]
        for square, ghost in sorted(match.board.items())
        if side == other(ghost.side) and ghost.home in match.guesses
    }


def _finished(series: Series, names: dict[Side, str]) -> list[View]:
    """Matches that have ended, with all that it takes to watch them again."""
    finished: list[View] = []
    number = 1
    for match in series.matches:
        if ending := match.ending:
            finished.append(
                {
                    "match": number,
                    "winner": ending.winner,
                    "how": ending.how,
                    "story": story_of(ending, names),
                    "blue": {side: list(match.blue[side]) for side in SIDES if side in match.blue},
                    "moves": list(match.moves),
                }
            )
            number += ending.winner is not None
    return finished


def result_of(series: Series, party: Party) -> Result | None:
    if (winner := series.winner) is None:
        return None
    names, score = names_of(series, party), series.score
    decided = [match for match in series.matches if match.winner]
    chart = Chart(
        "Ghosts left at the end",
        [f"Match {number}" for number in range(1, len(decided) + 1)],
        {names[side]: [_ghosts_left(match, side) for match in decided] for side in SIDES},
        kind="bars",
    )
    return Result(f"{names[winner]} wins {score[winner]}–{score[other(winner)]}", chart)


def _ghosts_left(match: Match, side: Side) -> int:
    return len(STARTING_SQUARES[side]) - sum(match.lost[side].values())


def summary_of(series: Series, party: Party) -> str:
    names, score = names_of(series, party), series.score
    if winner := series.winner:
        loser = other(winner)
        return f"{names[winner]} beat {names[loser]} {score[winner]}–{score[loser]}"
    standing = ", ".join(f"{names[side]} {score[side]}" for side in SIDES)
    return f"Match {series.number}: {standing}"


def with_own_guesses(series: Series, side: Side | None) -> Series:
    """A copy with only this side's guesses."""
    copy = series.model_copy(deep=True)
    guessable = STARTING_SQUARES[other(side)] if side else []
    for match in copy.matches:
        match.guesses = {home: guess for home, guess in match.guesses.items() if home in guessable}
    return copy
