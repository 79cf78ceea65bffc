"""The state of a game. The app never tracks which cards are in a hand."""

from typing import Annotated, Literal

from pydantic import Field

from sessions.engine import Facts, Model, Name, NotFound, Slug, msg

from .board.state import MOST_EVENTS, Board, Event, Question
from .board.tiles import TileNumber
from .cards import CardSlug, Costs, Side
from .names import AT_START

CatRole = Literal["bard", "druid", "knight"]
Role = Literal["ghost", "bard", "druid", "knight"]
CAT_ROLES: tuple[CatRole, ...] = ("bard", "druid", "knight")

FreeAction = Literal["draw", "move", "exchange"]
# Whose turns a timed card counts.
TimersCount = Literal["ghost", "any"]

GHOST_AP, CAT_AP, HOMELESS_AP = 4, 1, 2
FIRST_HAND, HAND_LIMIT = 3, 4
PARTS, OTHER_TOKENS = 3, 9
TIMER_TURNS = 2
FREE_ACTION: dict[Role, FreeAction] = {"druid": "draw", "knight": "move", "bard": "exchange"}

# Not rules: bounds far above any real game.
MOST, MOST_ROUNDS, MOST_TIMERS, ROUNDS_CHARTED = 99, 9999, 39, 200

Count = Annotated[int, Field(ge=0, le=MOST)]
Parts = Annotated[int, Field(ge=0, le=PARTS)]
Round = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
HomePoints = Annotated[int, Field(ge=1, le=MOST)]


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
    # On the map: a tile of the room that it closes, or the two tiles of the door that it blocks.
    tiles: list[TileNumber] = Field([], max_length=2)


class Reminder(Model):
    """What the players must still do with the real cards and pawns after the last action."""

    card: CardSlug | None = None
    discards: dict[Role, Count] = {}
    events: list[Event] = Field([], max_length=MOST_EVENTS)
    question: Question | None = None

    def event_facts(self) -> list[Facts]:
        return [event.model_dump(exclude={"came_from"}) for event in self.events]


class RoundRecord(Model):
    """The numbers at the end of a round, for the result's chart."""

    round: Round
    home_points: dict[CatRole, Count]
    parts: Parts


class Castle(Model):
    order: list[CatRole] = Field(min_length=1, max_length=len(CAT_ROLES))
    # None when the players kept the default.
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
    history: list[RoundRecord] = Field([], max_length=ROUNDS_CHARTED)
    board: Board = Board()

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
    def free_action(self) -> FreeAction | None:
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
    def round_record(self) -> RoundRecord:
        home_points = {role: self.cats[role].home_points for role in self.order}
        return RoundRecord(round=self.round, home_points=home_points, parts=self.parts_held)

    def cat(self, role: CatRole) -> Cat:
        if role not in self.cats:
            raise NotFound(msg("{cat} is not in this game.", cat=AT_START[role]))
        return self.cats[role]

    def player(self, role: Role) -> Player:
        return self.ghost if role == "ghost" else self.cat(role)


def path_of(role: Role, field: str) -> str:
    return f"ghost/{field}" if role == "ghost" else f"cats/{role}/{field}"


# Together these say where the three parts are, so a change to one depends on them all.
PART_PATHS = ("dropped", *(path_of(role, "parts") for role in CAT_ROLES))
# These identify a turn. `history` grows each round, so it tells a player's turns apart.
TURN_PATHS = ("turn", "history")

GAME_OVER = {
    "ghost": msg("The game is over: the Ghost has won."),
    "cats": msg("The game is over: the cats have won."),
}


def why_over(castle: Castle) -> str | None:
    winner = castle.winner
    return GAME_OVER[winner] if winner else None
