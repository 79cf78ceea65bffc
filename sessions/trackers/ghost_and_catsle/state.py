"""What the app follows of a game. The board, and what the cards are, stay on the table."""

from typing import Annotated, Literal

from pydantic import Field

from sessions.engine import Model, Name, NotFound, Slug

from .cards import CardSlug, Costs, Side

CatRole = Literal["bard", "druid", "knight"]
Role = Literal["ghost", "bard", "druid", "knight"]
CAT_ROLES: tuple[CatRole, ...] = ("bard", "druid", "knight")

# Whose turns a timed card counts.
TimersCount = Literal["ghost", "any"]

GHOST_AP, CAT_AP, HOMELESS_AP = 4, 1, 2
FIRST_HAND, HAND_LIMIT = 3, 4
PARTS, OTHER_TOKENS = 3, 9
TIMER_TURNS = 2
FREE_ACTION = {"druid": "draw", "knight": "move", "bard": "exchange"}

# Not rules: bounds far above any real game.
MOST, MOST_ROUNDS, MOST_TIMERS, ROUNDS_CHARTED = 99, 9999, 39, 200

Count = Annotated[int, Field(ge=0, le=MOST)]
Parts = Annotated[int, Field(ge=0, le=PARTS)]
Round = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
HomePoints = Annotated[int, Field(ge=1, le=MOST)]


def title(role: str) -> str:
    return f"the {role.capitalize()}"


def subject(role: str) -> str:
    return f"The {role.capitalize()}"


class Player(Model):
    name: Name | None = None
    hand: int = Field(FIRST_HAND, ge=0, le=HAND_LIMIT)
    skips: Count = 0


class Cat(Player):
    home_points: Count
    parts: Parts = 0
    # Whether a scolding has cost it a Home Point in the turn now being played.
    scolded: bool = False

    @property
    def homeless(self) -> bool:
        return self.home_points == 0


class Timer(Model):
    card: CardSlug
    by: Role
    turns_left: int = Field(TIMER_TURNS, ge=1, le=MOST)
    # The turn in which a card is played is not one of its two.
    just_played: bool = True


class Reminder(Model):
    """What the last action leaves the players to do on the table."""

    card: CardSlug | None = None
    discards: dict[Role, Count] = {}


class Standing(Model):
    """How things stood when a round ended."""

    round: Round
    home_points: dict[CatRole, Count]
    parts: Parts


class Castle(Model):
    order: list[CatRole] = Field(min_length=1, max_length=len(CAT_ROLES))
    # None when the table took our guess.
    chosen_home_points: HomePoints | None
    timers_count: TimersCount
    costs: Costs

    ghost: Player
    cats: dict[CatRole, Cat]

    round: Round = 1
    turn: Role = "ghost"
    ap: Count = GHOST_AP
    pool: Count
    free_action_used: bool = False
    timers: dict[Slug, Timer] = Field({}, max_length=MOST_TIMERS)
    reminder: Reminder = Reminder()

    dropped: Parts = 0
    others_found: int = Field(0, ge=0, le=OTHER_TOKENS)
    delivered: bool = False
    history: list[Standing] = Field([], max_length=ROUNDS_CHARTED)

    @property
    def roles(self) -> list[Role]:
        return ["ghost", *self.order]

    @property
    def inside(self) -> list[CatRole]:
        return [role for role in self.order if not self.cats[role].homeless]

    @property
    def side(self) -> Side:
        return "ghost" if self.turn == "ghost" else "cats"

    @property
    def homeless_turn(self) -> bool:
        return self.turn != "ghost" and self.cats[self.turn].homeless

    @property
    def spendable(self) -> int:
        return self.ap + (self.pool if self.turn in self.inside else 0)

    @property
    def free_action(self) -> str | None:
        if self.free_action_used or self.turn not in self.inside:
            return None
        return FREE_ACTION[self.turn]

    @property
    def parts_held(self) -> int:
        return sum(cat.parts for cat in self.cats.values())

    @property
    def parts_hidden(self) -> int:
        return PARTS - self.parts_held - self.dropped

    @property
    def tokens_left(self) -> int:
        return self.parts_hidden + OTHER_TOKENS - self.others_found

    @property
    def winner(self) -> Side | None:
        if self.delivered:
            return "cats"
        return None if self.inside else "ghost"

    @property
    def standing(self) -> Standing:
        home_points = {role: self.cats[role].home_points for role in self.order}
        return Standing(round=self.round, home_points=home_points, parts=self.parts_held)

    def cat(self, role: CatRole) -> Cat:
        if role not in self.cats:
            raise NotFound(f"{subject(role)} is not in this game.")
        return self.cats[role]

    def player(self, role: Role) -> Player:
        return self.ghost if role == "ghost" else self.cat(role)


def path_of(role: Role, field: str) -> str:
    return f"ghost/{field}" if role == "ghost" else f"cats/{role}/{field}"


# Together these say where the three parts are, so a change to one rests on them all.
PART_PATHS = ("dropped", *(path_of(role, "parts") for role in CAT_ROLES))
# The history grows with each round, which tells one turn of a player from their next.
TURN_PATHS = ("turn", "history")


def why_over(castle: Castle) -> str | None:
    if castle.winner is None:
        return None
    return (
        f"The game is over: {'the Ghost has' if castle.winner == 'ghost' else 'the cats have'} won."
    )
