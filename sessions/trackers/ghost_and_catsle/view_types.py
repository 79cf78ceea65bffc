"""The shape of the view, for mypy and the OpenAPI file."""

from typing_extensions import TypedDict

from .board.view_types import CastleMapView
from .cards import Side
from .state import CatRole, FreeAction, Role, TimersCount


class GhostView(TypedDict):
    name: str | None
    hand: int
    skips: int


class CatReasons(TypedDict):
    """Why this cat cannot be scolded or stolen from now. Null where it can."""

    scold: str | None
    steal: str | None


class CatView(TypedDict):
    name: str | None
    home_points: int
    homeless: bool
    hand: int
    parts: int
    skips: int
    why_not: CatReasons


class TokensView(TypedDict):
    """The mystery tokens. `percent` is the chance that the next is a bagpipe part."""

    left: int
    parts_hidden: int
    parts_held: int
    dropped: int
    others_found: int
    percent: int


class TimerView(TypedDict):
    """On the map, `tiles` has one tile of a closed room, or the two of a blocked door."""

    id: str
    card: str
    by: Role
    turns_left: int
    tiles: list[int]


class CardView(TypedDict):
    """A card's cost for each side, or null while unknown, and why it cannot be played now."""

    ghost: int | None
    cats: int | None
    why_not: str | None


class ActionReasons(TypedDict):
    """Why the player on turn cannot do each thing now. Null where they can."""

    move: str | None
    draw: str | None
    steal: str | None
    exchange: str | None
    card: str | None
    pick_up: str | None
    noise: str | None
    spend: str | None
    find_bagpipe: str | None
    find_other: str | None
    deliver: str | None


class TurnView(TypedDict):
    round: int
    turn: Role
    ap: int
    free_action: FreeAction | None
    skips: dict[Role, int]


class CastleView(TypedDict):
    """The same for every viewer. `turns_ahead` is this turn, then those that `end_turn` brings."""

    round: int
    turn: Role
    order: list[Role]
    ap: int
    pool: int
    pool_size: int
    free_action: FreeAction | None
    ghost: GhostView
    cats: dict[CatRole, CatView]
    tokens: TokensView
    timers: list[TimerView]
    timers_count: TimersCount
    last_card: str | None
    searching: bool
    discards: dict[Role, int]
    cards: dict[str, CardView]
    why_not: ActionReasons
    turns_ahead: list[TurnView]
    winner: Side | None
    map: CastleMapView | None
