"""The shape of the view, for the OpenAPI file. A square is written `[x, y]`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from .box import BoatName, Colour
from .state import Counted, Kind, ScoreLine

ReasonLine = ScoreLine | Literal["doubts"]


class IsleScore(TypedDict):
    families: int
    friendships: int
    rats: int
    rooms: int
    cards: int
    total: int


class IsleCard(TypedDict):
    number: int | None
    points: int


class IslePad(TypedDict):
    families: list[int]
    counts: dict[Counted, int]
    cards: list[IsleCard]
    overridden: list[ScoreLine]


class IsleIcon(TypedDict):
    cell: list[int]
    colour: Colour


class IsleTile(TypedDict):
    kind: Kind
    cells: list[list[int]]
    colour: Colour | None
    icons: list[IsleIcon]


class IsleReason(TypedDict):
    """Why some squares score. `at` is the square on which the boat shows the points."""

    line: ReasonLine
    text: str
    points: int
    cells: list[list[int]]
    at: NotRequired[list[int]]


class IsleCardReason(IsleReason):
    number: int
    follows_pads: bool


class IsleBoat(TypedDict):
    name: BoatName
    tiles: list[IsleTile]
    before_cards: IsleScore
    reasons: list[IsleReason]
    cards: list[IsleCardReason]
    doubts: list[IsleReason]


class IslePlayer(TypedDict):
    name: str
    score: IsleScore
    filled_rooms: int
    done: bool
    still_to_count: str
    pad: IslePad
    boat: IsleBoat | None
    index: int
    place: int
    seat: int | None
    hidden_cards: int
    unscored_cards: list[int]


class IsleToday(TypedDict):
    """`turn` matters only until the day is `over`. `next_first` is null on the last day."""

    turn: int
    over: bool
    cats: int
    kitten_pairs: int
    passed: list[int]
    next_first: int | None


class IsleSecretCard(TypedDict):
    """`given` is what its holder said that it scores, and `points` what it counts for."""

    slot: int
    number: int | None
    given: int | None
    points: int


class IsleHand(TypedDict):
    """The running score of a player whose cards this seat keeps, or could keep."""

    player: int
    source: Literal["pad", "boat"]
    score: IsleScore
    cards: list[IsleSecretCard]


class IsleOfCatsView(TypedDict):
    rematches: int
    day: int
    days: int
    phase: Literal["playing", "scoring", "over"]
    kittens: bool
    beasts: bool
    cats_per_day: int
    kittens_per_day: int
    turn_order: list[int]
    lines: list[ScoreLine]
    players: list[IslePlayer]
    winners: list[int]
    today: IsleToday | None
    secret_cards: bool
    hands: list[IsleHand]
