"""The shape of the view, for mypy and the OpenAPI file. Squares run from `a1` to `f6`."""

from typing import Literal

from typing_extensions import TypedDict

from .board import Colour, Side
from .state import How, Level

Phase = Literal["placing", "playing", "over"]


class PieceView(TypedDict):
    """`colour` is null where this viewer may not know it."""

    side: Side
    colour: Colour | None


class FinishedMatchView(TypedDict):
    """`blue` is where each side's blue ghosts started. It is empty for a real board,
    and while a resignation hides the colours.
    """

    match: int
    names: dict[Side, str]
    seats: dict[Side, int | None]
    winner: Side | None
    how: How
    story: str
    blue: dict[Side, list[str]]
    moves: list[str]


class SeriesView(TypedDict):
    """`side` is null for a watcher. `pieces`, `guesses` and `legal_moves` are keyed by square.

    `moves` are those of this match, and `captured` the colours that they took, in order.
    """

    board: Literal["phones", "table"]
    best_of: int
    computer: Level | None
    names: dict[Side, str]
    seats: dict[Side, int | None]
    side: Side | None
    match: int
    phase: Phase
    first: Side
    turn: Side | None
    placed: dict[Side, bool]
    pieces: dict[str, PieceView]
    guesses: dict[str, Colour]
    legal_moves: dict[str, list[str]]
    last_move: str | None
    moves: list[str]
    captured: list[Colour]
    revealed: bool
    replay_offered_by: Side | None
    lost: dict[Side, dict[Colour, int]]
    score: dict[Side, int]
    match_winner: Side | None
    winner: Side | None
    finished: list[FinishedMatchView]
