"""What each viewer may know. Hidden colours appear only in `_pieces` and `_finished`."""

from sessions.engine import Party, Viewer

from .board import OF_EACH_COLOUR, SIDES, STARTING_SQUARES, Colour, Side, legal_moves, other
from .endings import story_of
from .names import names_of
from .state import Match, Series
from .view_types import FinishedMatchView, Phase, PieceView, SeriesView


def view_of(series: Series, party: Party, viewer: Viewer) -> SeriesView:
    side, match, names = series.side_of(viewer.seat), series.match, names_of(series, party)
    phase = _phase(series)
    turn = match.turn if series.on_phones and phase != "over" else None
    may_move = side is not None and side == turn and phase == "playing"
    return {
        "board": series.settings.board,
        "best_of": series.settings.best_of,
        "computer": series.settings.computer,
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
        "moves": list(match.moves),
        "captured": [ghost.colour for ghost in match.captured],
        "revealed": match.is_revealed,
        "replay_offered_by": match.replay_offered_by,
        "lost": match.lost,
        "score": series.score,
        "match_winner": match.winner,
        "winner": series.winner,
        "finished": _finished(series, party),
    }


def _phase(series: Series) -> Phase:
    if series.match.ending or series.winner:
        return "over"
    return "placing" if series.on_phones and not series.match.is_set_up else "playing"


def _pieces(match: Match, side: Side | None) -> dict[str, PieceView]:
    revealed = match.is_revealed
    side = None if side in match.stand_ins else side
    return {
        square: {
            "side": ghost.side,
            "colour": ghost.colour if revealed or ghost.side == side else None,
        }
        for square, ghost in sorted(match.board.items())
    }


def _guesses(match: Match, side: Side | None) -> dict[str, Colour]:
    return {
        square: match.guesses[ghost.home]
        for square, ghost in sorted(match.board.items())
        if side == other(ghost.side) and ghost.home in match.guesses
    }


def _finished(series: Series, party: Party) -> list[FinishedMatchView]:
    """Matches that have ended, with all that it takes to watch them again."""
    finished: list[FinishedMatchView] = []
    number = 1
    for index, match in enumerate(series.matches):
        if ending := match.ending:
            seats = series.seats_in(index)
            names = names_of(series, party, seats)
            blue = {} if match.hidden else match.blue
            finished.append(
                {
                    "match": number,
                    "names": names,
                    "seats": seats,
                    "winner": ending.winner,
                    "how": ending.how,
                    "story": story_of(ending, names),
                    "blue": {side: list(blue[side]) for side in SIDES if side in blue},
                    "moves": list(match.moves),
                }
            )
            number += ending.winner is not None
    return finished


def as_known_to(series: Series, side: Side | None) -> Series:
    """A copy with only this side's guesses, and none of the colours that a resignation hides."""
    copy = series.model_copy(deep=True)
    guessable = STARTING_SQUARES[other(side)] if side else []
    for match in copy.matches:
        match.guesses = {home: guess for home, guess in match.guesses.items() if home in guessable}
    if (match := copy.match).hidden:
        match.hidden = "for_good"
        match.stand_ins = [each for each in SIDES if each != side or each in match.stand_ins]
        match.blue |= {each: _stand_in(match, each) for each in match.stand_ins}
    return copy


def _stand_in(match: Match, side: Side) -> list[str]:
    """A setup that fits the captures, and depends on no other colour."""
    shown = {ghost.home: ghost.colour for ghost in match.captured}
    order = ["blue", None, "red"]
    homes = sorted(STARTING_SQUARES[side], key=lambda home: order.index(shown.get(home)))
    return sorted(homes[:OF_EACH_COLOUR])
