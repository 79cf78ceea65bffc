"""A cat's sheet. Undo compares paths, so values that change separately have separate fields."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, Field

from playbooks.rules.cats.playbook import MOST_BOXES, Boxes, Portrait
from sessions.engine import Line, Model, Name, Slug, Text, msg

MOST_COINS = 999
MOST_TOSSED = 2000


def _in_utc(time: datetime) -> datetime:
    if not 1970 <= time.year <= 9000:
        raise ValueError(msg("its year is not between 1970 and 9000"))
    return time.astimezone(UTC)


Time = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Coins = Annotated[int, Field(ge=0, le=MOST_COINS)]
Tossed = Annotated[int, Field(ge=0, le=MOST_TOSSED)]
Marked = Annotated[int, Field(ge=0, le=MOST_BOXES)]
Serial = Annotated[int, Field(ge=0, le=2**31 - 1)]
Slugs = Annotated[list[Slug], Field(max_length=12)]
# The lengths of a cat's tracks, where its Track rows differ from its playbook. Dumped only if any.
OwnBoxes = Annotated[dict[Slug, Boxes], Field(max_length=2, exclude_if=lambda boxes: not boxes)]

Condition = Literal["hungry", "wet", "sick"]
FightingGoal = Literal["position", "injure", "escape", "frighten"]
AlphaAnswer = Literal["permitted", "enemy"]
OwedKind = Literal["worse_outcome", "curiosity", "backlash", "question", "injury", "lost"]


class Conditions(Model):
    hungry: bool = False
    wet: bool = False
    sick: bool = False


class Call(Model):
    """The MC asks for a move. The move opens with these ticked, and the toss clears the call."""

    harms_way: bool = False
    advantage: bool = False
    prepared: bool = False


class Owed(Model):
    """A prompt for the MC that follows from this cat's play. The MC removes it when done."""

    kind: OwedKind
    text: Line = ""
    injuries: int = Field(0, ge=0, le=20)
    version: Serial = 0


class Spent(Model):
    """What a toss used up, so that voiding it can give it back."""

    coins: Coins = 0
    focus: bool = False
    wary: bool = False
    alpha: bool = False
    possessing: bool = False
    alpha_answer: AlphaAnswer | None = None
    call: Call | None = None


class Outcome(Model):
    """Where the heads went, free ones included."""

    prevail: Coins = 0
    signature: Coins = 0
    steady: Coins = 0
    unscathed: Coins = 0


class Move(Model):
    id: Slug
    version: Serial
    at: Time
    goal: Line = ""
    fight: list[FightingGoal] = Field([], max_length=2)
    talents: Slugs = []
    tossed: Tossed
    heads: Tossed
    harms_way: bool = False
    real_coins: bool = False
    # The steady track was full at the toss: a last box takes effect from the next move.
    last_box: bool = False
    spent: Spent = Spent()
    outcome: Outcome | None = None


class Cat(Model):
    name: Name
    playbook: Slug
    # Cats are listed by this, which grows with each new one.
    order: Serial
    # None once its player has left the table, until someone adopts it.
    seat: Serial | None
    lent_to: Serial | None = None
    away: bool = False
    retired: bool = False
    # The name of the fate that retired it.
    fate: Line = ""
    acted_at: Time | None = None

    portrait: Portrait
    look: Line = ""
    notes: Text = ""
    talents: Slugs
    keys: Slugs
    den: list[Line] = Field([], max_length=2)
    bond: Slug | None = None
    # A bond to a cat that is not in the app.
    bond_name: Line = ""
    faith: bool = True

    pool: Coins
    held: Coins = 0
    hidden: Coins = 0
    scars: Coins = 0
    tracks: dict[Slug, Marked] = Field(max_length=2)
    own_boxes: OwnBoxes = {}
    conditions: Conditions = Conditions()

    move: Move | None = None
    last_move: Move | None = None
    # Its rival has taken over `last_move`.
    stepped_in: bool = False
    focus: bool = False
    wary: bool = False
    alpha: bool = False
    alpha_answer: AlphaAnswer | None = None
    possessing: bool = False
    unsealed: bool = False
    # How often friendly spirits have helped at a price that the player has yet to pick.
    spirit_debts: Coins = 0
    # Once-a-scene talents. A new scene empties it.
    used_this_scene: Slugs = []

    call: Call | None = None
    rest_offered: bool = False
    owed: dict[Slug, Owed] = Field({}, max_length=200)

    @property
    def holders(self) -> set[int]:
        """The seats that may play it."""
        return {seat for seat in (self.seat, self.lent_to) if seat is not None}

    @property
    def in_play(self) -> bool:
        return not (self.away or self.retired)
