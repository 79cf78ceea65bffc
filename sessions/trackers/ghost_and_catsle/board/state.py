"""What the map adds to a game's state.

Positions are tile numbers, so they outlast any change to how the tiles lie.
"""

from typing import Annotated, Literal

from pydantic import Field

from sessions.engine import Model, Name, Slug

from .tiles import TILES, CastleTile, Colour, Direction, Layout, TileNumber

Pawn = Literal["ghost", "bard", "druid", "knight", "human_bard", "human_druid", "human_knight"]
# All three humans are in every game, whichever cats are played.
HUMAN_OF: dict[str, Pawn] = {"bard": "human_bard", "druid": "human_druid", "knight": "human_knight"}
HUMANS = tuple(HUMAN_OF.values())

# Not rules: bounds far above any real game.
MOST_KEPT, MOST_EVENTS = 20, 20

Tiles = Annotated[list[CastleTile], Field(max_length=TILES)]
Positions = dict[Pawn, TileNumber]


class KeptCastle(Model):
    name: Name
    layout: Layout


class Box(Model):
    """What a group enters once, and finds again in its next game."""

    tiles: Tiles = []
    layout: Layout = []
    starts: Positions = Field({}, description="The tile with each pawn's starting circle.")
    castles: list[KeptCastle] = Field([], max_length=MOST_KEPT)


class Board(Box):
    on: bool = False
    pawns: Positions = {}
    # For a homeless cat: the side of its tile on which it stands.
    outside: dict[Pawn, Direction] = {}
    # Where dropped parts lie. The game's count of them is the truth: see `Scene.dropped`.
    dropped: list[TileNumber] = Field([], max_length=3)
    # Once somebody has played, a corrected position is no longer a starting place.
    has_begun: bool = False


QuestionKind = Literal[
    "who_comes",
    "who_is_scolded",
    "where_cat_lands",
    "which_door",
    "where_it_falls",
    "where_ghost_goes",
    "which_human",
    "which_nearest_human",
    "where_human_goes",
]


class Question(Model):
    """A choice that the rules leave to a player. Its options follow from the map."""

    kind: QuestionKind
    # Where it arose, and whom it is about.
    tile: TileNumber
    pawn: Pawn
    # Whether the noise came from a falling object, which leads to a scolding.
    falls: bool = False
    # How many rooms a human may be sent.
    steps: int = Field(1, ge=1, le=3)
    timer: Slug | None = None


EventKind = Literal[
    "noise",
    "fell",
    "came",
    "stayed",
    "unheard",
    "went",
    "scolded",
    "defended",
    "spared",
    "thrown_out",
    "dropped",
    "landed",
    "cats_gathered",
    "humans_gathered",
    "door_blocked",
    "room_closed",
    "cats_won",
    "ghost_won",
]


class Event(Model):
    """Something that an action brought about on the map. The log and the banner tell it."""

    kind: EventKind
    pawn: Pawn
    room: TileNumber
    colour: Colour
    came_from: TileNumber | None = None
