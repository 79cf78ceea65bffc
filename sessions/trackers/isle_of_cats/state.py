"""The state of a game."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from sessions.engine import CopyOnRead, Model, Name

from .box import DECK, BoatName, Colour

DAYS = 5
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MOST_FAMILIES = 60
MOST_CARDS = 24
CARDS_KEPT = 2
MOST_CATS_LEFT = 50
KITTEN_PAIRS = 2
MOST_REMATCHES = 10**9

Kind = Literal["cat", "kitten", "beast", "treasure"]
Counted = Literal["friendships", "rats", "rooms"]
ScoreLine = Literal["families", "friendships", "rats", "rooms", "cards"]
LINES: tuple[ScoreLine, ...] = get_args(ScoreLine)

# Wider than any rule, so that the rules can say what is wrong with a number.
Number = Annotated[int, Field(ge=-9999, le=9999)]
Cell = tuple[Number, Number]
SeatId = Annotated[int, Field(ge=0, le=2**31)]
PlayerIndex = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
Slot = Annotated[int, Field(ge=0, lt=CARDS_KEPT)]

# For a program that names nobody, since the start screen asks. Stored names are never translated.
_UNNAMED = ["Player 1", "Player 2"]  # not translated


class Settings(Model):
    players: list[Name] = Field(_UNNAMED, max_length=50, description="2 to 6, in turn order.")
    kittens: bool = False
    beasts: bool = False
    picks: bool = Field(False, description="Follow whose pick it is, and what is left.")
    secret_cards: bool = Field(False, description="Players may keep their cards on their phones.")


class Icon(Model):
    cell: Cell
    colour: Colour


class Tile(Model):
    kind: Kind
    cells: Annotated[list[Cell], Field(min_length=1, max_length=200)]
    colour: Colour | None = None
    icons: Annotated[list[Icon], Field(max_length=20)] = []

    @property
    def is_cat(self) -> bool:
        return self.kind in ("cat", "kitten")


Tiles = Annotated[list[Tile], Field(max_length=len(DECK))]
Sizes = Annotated[list[Number], Field(max_length=MOST_FAMILIES)]


class Boat(Model):
    name: BoatName
    tiles: Tiles = []


class HeldCard(Model):
    """`number` is None for a card unknown to the app. Without `points`, the pads decide them."""

    number: Number | None = None
    points: Number | None = None
    # A secret card that was shown before anyone gave its points.
    unscored: bool = Field(False, exclude_if=lambda unscored: not unscored)


class Pad(Model):
    families: Sizes = []
    # A line is missing until it is counted. `rooms` counts those left unfilled.
    counts: dict[Counted, Number] = {}
    # The seat that last entered each count.
    counted_by: dict[Counted, SeatId] = {}
    cards: Annotated[list[HeldCard], Field(max_length=MOST_CARDS)] = []
    overrides: dict[ScoreLine, Number] = {}


class SecretCard(Model):
    """`points` is None until its holder gives them."""

    number: Number | None = None
    points: Number | None = None


class Hand(Model):
    """Only `seat` may know these cards. How many there are is public."""

    # Not found by name, as a pad's seat is: anyone can take a name.
    seat: SeatId
    cards: Annotated[dict[Slot, SecretCard], Field(min_length=1)]


class Player(Model):
    name: Name
    pad: Pad = Pad()
    boat: Boat | None = None
    done: bool = False
    hand: Hand | None = None

    @property
    def hidden_cards(self) -> int:
        return len(self.hand.cards) if self.hand else 0


class Today(Model):
    """Whose pick it is, and what is left to take."""

    turn: PlayerIndex
    cats: Annotated[int, Field(ge=0, le=MOST_CATS_LEFT)]
    kitten_pairs: Annotated[int, Field(ge=0, le=KITTEN_PAIRS)]
    passed: Annotated[list[PlayerIndex], Field(max_length=MOST_PLAYERS)] = []

    def is_over(self, players: int) -> bool:
        return not (self.cats or self.kitten_pairs) or len(self.passed) == players


class Voyage(CopyOnRead):
    """One game."""

    players: Annotated[list[Player], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    kittens: bool
    beasts: bool
    day: Annotated[int, Field(ge=1, le=DAYS)] = 1
    scoring: bool = False
    # None unless the table follows every pick.
    today: Today | None = None
    secret_cards: bool = False
    # So that a late tap cannot land in the next game.
    rematches: Annotated[int, Field(ge=0, le=MOST_REMATCHES)] = 0

    @property
    def is_over(self) -> bool:
        return self.scoring and all(player.done for player in self.players)

    @property
    def lines(self) -> list[ScoreLine]:
        return [line for line in LINES if self.beasts or line != "friendships"]
