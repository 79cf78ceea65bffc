"""The shape of the view's `map`."""

from typing_extensions import TypedDict

from .state import EventKind, Pawn, QuestionKind
from .tiles import Colour, Direction, Thing


class MapPlaceView(TypedDict):
    """A tile, which stands for its room. With `side`, the outer wall or the door on that side."""

    tile: int
    side: Direction | None


class GridSquareView(TypedDict):
    x: int
    y: int


class CastleTileView(TypedDict):
    """`blocked` is as the tile lies now. `at` is null while it is off the grid."""

    number: int
    colour: Colour
    blocked: list[Direction]
    holds: list[Thing]
    at: GridSquareView | None
    turns: int


class CastleRoomView(TypedDict):
    """A room has its lowest tile's number. `doors_to` leaves out blocked doors."""

    number: int
    colour: Colour
    tiles: list[int]
    holds: list[Thing]
    doors_to: list[int]
    touches: list[int]
    closed_to_ghost: bool


class DoorView(TypedDict):
    """`side` is that of the first of its two tiles."""

    tiles: list[int]
    side: Direction
    blocked: bool


class CastleFaultView(TypedDict):
    why: str
    tiles: list[int]


class MapOptionView(TypedDict):
    """The arguments for `choose`."""

    pawn: Pawn | None
    to: MapPlaceView | None


class MapQuestionView(TypedDict):
    kind: QuestionKind
    text: str
    options: list[MapOptionView]


class MapEventView(TypedDict):
    kind: EventKind
    pawn: Pawn
    room: int
    came_from: int | None
    text: str


class CastleMapView(TypedDict):
    """The rules use the map once it is `ready`: no `fault`, and no pawn `unplaced`.

    `moves` are the places that the player on turn can reach, `dropped` the tiles on which parts
    lie, and `events` what the last action brought about.
    """

    ready: bool
    fault: CastleFaultView | None
    unplaced: list[Pawn]
    tiles: list[CastleTileView]
    rooms: list[CastleRoomView]
    doors: list[DoorView]
    castles: list[str]
    pawns: dict[Pawn, MapPlaceView]
    dropped: list[int]
    moves: list[MapPlaceView]
    question: MapQuestionView | None
    events: list[MapEventView]
