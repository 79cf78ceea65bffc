"""The shape of `view.cats`."""

from typing import NotRequired

from typing_extensions import TypedDict

from playbooks.rules.cats.playbook import Portrait
from playbooks.rules.cats.state import Condition, FightingGoal, OwedKind


class Need(TypedDict):
    """One of the sheet's numbers must lie in a range."""

    of: str
    least: NotRequired[int]
    most: NotRequired[int]
    why: str


class EntryView(TypedDict):
    slug: str
    name: str
    text: str
    warning: str
    why_not: str | None
    needs: list[Need]


class KeyView(EntryView):
    coins: int


class TalentView(EntryView):
    price: str
    list: list[str]
    flips_coin: bool
    for_a_move: bool
    is_read_only: bool
    lacks_features: bool
    active: bool
    used: bool


class FateView(TypedDict):
    slug: str
    name: str
    returns: bool
    human: bool


class BondView(TypedDict):
    name: str
    kind: str
    text: str


class RivalView(TypedDict):
    id: str
    name: str


class CallView(TypedDict):
    harms_way: bool
    advantage: bool
    prepared: bool


class MoveTalentView(TypedDict):
    slug: str
    name: str
    bonus: int
    free: str | None


class NextMoveView(CallView):
    most: int
    hunger: int
    hold: int
    focus: bool
    always_in_harm: bool
    admires: str
    fighting_goals: int
    talents: list[MoveTalentView]


class OptionView(TypedDict):
    """One of the places where a move's heads can go. `grave` warns of a last box."""

    slug: str
    name: str
    room: int
    free: bool
    grave: bool
    gain: str
    price: str


class SheetView(TypedDict):
    keys: list[KeyView]
    talents: list[TalentView]
    counters: list[str]
    why_not_unseal: str | None
    spirit_prices: list[str]
    fates: list[FateView]
    why_not_rest: str | None
    pool_after_rest: int
    full_pool: int
    named_by: list[BondView]
    mentors: str
    step_in: list[RivalView]
    alpha: str
    next_move: NextMoveView | None
    options: list[OptionView] | None


class OpenMoveView(TypedDict):
    tossed: int
    heads: int
    harms_way: bool


class OutcomeView(TypedDict):
    prevail: int
    signature: int
    steady: int
    unscathed: int


class TossView(OpenMoveView):
    """Its `outcome` is null until the heads are assigned."""

    id: str
    version: int
    at: str
    goal: str
    fight: list[FightingGoal]
    real_coins: bool
    outcome: OutcomeView | None


class OwedView(TypedDict):
    id: str
    kind: OwedKind
    text: str
    injuries: int
    version: int


class PublicCatView(TypedDict):
    id: str
    seat: int | None
    lent_to: int | None
    away: bool
    retired: bool
    fate: str
    acted_at: str | None
    name: str
    playbook: str
    playbook_name: str
    portrait: Portrait
    look: str
    notes: str
    talents: list[str]
    keys: list[str]
    den: list[str]
    bond: str | None
    bond_kind: str
    bond_name: str
    bond_retired: bool
    faith: bool
    pool: int
    held: int
    hidden: int
    scars: int
    tracks: dict[str, int]
    boxes: dict[str, int]
    last_box: str | None
    lost: str
    dying: bool
    conditions: list[Condition]
    move: OpenMoveView | None
    last_toss: TossView | None
    focus: bool
    wary: bool
    alpha: bool
    possessing: bool
    unsealed: bool
    call: CallView | None
    rest_offered: bool
    owed: list[OwedView]


class CatView(PublicCatView):
    holder: int | None
    player: str | None
    owner: str | None
    mine: bool
    sheet: SheetView | None
