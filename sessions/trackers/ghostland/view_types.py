"""The shape of the view, for the OpenAPI file. Keys that are not required come with an option."""

from typing import Literal

from typing_extensions import TypedDict

from .faces import Face
from .settings import Mode, When
from .state import Phase
from .targets import Kind


class ParkNeeds(TypedDict):
    """How many dice of each face a card takes. `any` counts the boxes that take any face."""

    shock: int
    suit: int
    hammer: int
    hand: int
    tram: int
    any: int


class ParkGhostCard(TypedDict):
    name: str
    kills: int | None
    when: When
    needs: ParkNeeds
    ability: str


class ParkGhost(ParkGhostCard):
    rex: bool


class ParkSite(TypedDict):
    name: str
    cost: ParkNeeds


class ParkAttraction(TypedDict):
    number: int
    name: str
    ghost: ParkGhost | None
    generator: bool
    site: ParkSite | None
    cost: list[str]
    why_not_defeat: str
    why_not_build: str


class ParkEvent(TypedDict):
    level: int
    status: Literal["hidden", "open", "cleared"]
    due: bool
    needs: ParkNeeds | None
    boxes: list[str]
    why_not_clear: str
    name: str


class ParkEventCard(TypedDict):
    name: str
    level: int
    boxes: list[str]


class ParkGoal(TypedDict):
    goal: str
    met: bool


class ParkKill(TypedDict):
    attraction: int
    percent: int
    why: str
    place: str


class ParkToll(TypedDict):
    lines: list[ParkKill]
    total: int


class ParkForecast(ParkToll):
    """What this round's Cleanup costs if nothing changes, after any Populate kills still due."""

    populate: ParkToll
    reveals: list[int]
    health_after: int


class ParkItemCard(TypedDict):
    name: str
    needs: ParkNeeds
    single_use: bool
    any_phase: bool


class ParkItem(TypedDict):
    id: int
    name: str
    card: ParkItemCard
    used: bool


class ParkOwnedItem(ParkItem):
    why_not_use: str


class ParkDie(TypedDict):
    id: int
    owner: int
    holder: int
    face: Face | None
    at: str
    banked: bool


class ParkPoolDie(TypedDict):
    id: int
    face: Face | None
    banked: bool
    lent: bool


class ParkTarget(TypedDict):
    """A card or space that takes dice. `closed` says why it takes none now."""

    key: str
    on: Kind
    number: int
    name: str
    attraction: int | None
    known: bool
    placed: list[Face | None]
    open: list[str]
    closed: str


class ParkPlayerDice(TypedDict, total=False):
    at: int
    pool: list[ParkPoolDie]
    unrolled: int
    on_cards: int
    passed: bool
    items: list[ParkOwnedItem]
    too_many_items: str
    why_not_act: str
    why_not_reroll: str


class ParkPlayer(ParkPlayerDice):
    number: int
    name: str
    dice: int
    activated: bool
    active: bool
    healed: bool
    why_not_heal: str
    character: str


class ParkDice(TypedDict, total=False):
    dice: list[ParkDie]
    targets: list[ParkTarget]
    offer: list[ParkItem]
    known_items: list[ParkItemCard]


class ParkCharacter(TypedDict):
    """`hint` is what the rulebook tells of one that it names. `player` is who has it."""

    name: str
    ability: str
    hint: str
    player: int | None


class ParkPayer(TypedDict):
    player: int
    faces: list[Face | None]
    why_not: str


class ParkPayment(TypedDict):
    """What `resolve` would spend on a target, for each player. `why_not` holds for them all."""

    key: str
    why_not: str
    payers: list[ParkPayer]


class ParkOptions(TypedDict, total=False):
    known_characters: list[ParkCharacter]
    paths: list[list[int]]
    payments: list[ParkPayment]


class GhostlandView(ParkDice, ParkOptions):
    round: int
    phase: Phase
    health: int
    generators: int
    events: list[int]
    attractions: list[ParkAttraction]
    players: list[ParkPlayer]
    outcome: Literal["won", "lost"] | None
    mode: Mode
    dice_on: bool
    kills_add: bool
    characters_on: bool
    park_checks: bool
    rex: Literal["waiting", "here", "beaten"]
    goals: list[ParkGoal]
    event_cards: list[ParkEvent]
    forecast: ParkForecast | None
    last_cleanup: ParkToll
    known_ghosts: list[ParkGhostCard]
    known_events: list[ParkEventCard]
