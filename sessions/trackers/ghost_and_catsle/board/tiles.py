"""The 14 tiles, and how they lie. The rulebook shows none, so the players enter their own."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from sessions.engine import Model, msg

TILES = 14

# The rulebook names only grey. The players pick whichever others are closest to their tiles.
Colour = Literal["grey", "red", "orange", "yellow", "green", "blue", "purple", "brown"]
Thing = Literal["furniture", "curtain", "carpet", "armour"]
# Clockwise. North is the top of the screen.
Direction = Literal["north", "east", "south", "west"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
THINGS: tuple[Thing, ...] = get_args(Thing)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

TileNumber = Annotated[int, Field(ge=1, le=TILES)]
Turns = Annotated[int, Field(ge=0, le=3, description="Quarter turns clockwise.")]
Coordinate = Annotated[int, Field(ge=-99, le=99)]
Sides = Annotated[list[Direction], Field(max_length=len(DIRECTIONS))]
Things = Annotated[list[Thing], Field(max_length=len(THINGS))]

Square = tuple[int, int]


def turned(side: Direction, turns: int) -> Direction:
    return DIRECTIONS[(DIRECTIONS.index(side) + turns) % 4]


def all_turned(sides: Iterable[Direction], turns: int) -> tuple[Direction, ...]:
    now = {turned(side, turns) for side in sides}
    return tuple(side for side in DIRECTIONS if side in now)


def beside(square: Square, side: Direction) -> Square:
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


class CastleTile(Model):
    """A tile as it was entered, before any turn. Its number is its place in the list, from 1."""

    colour: Colour
    blocked: Sides = []
    holds: Things = []


class GridSquare(Model):
    """`x` grows to the east, and `y` to the south."""

    x: Coordinate
    y: Coordinate


class Placement(GridSquare):
    tile: TileNumber
    turns: Turns = 0


class MapPlace(Model):
    """A tile, which stands for its room. With `side`, the outer wall or the door on that side."""

    tile: TileNumber
    side: Direction | None = None


def span(squares: Iterable[Square]) -> tuple[int, int]:
    """How many squares across and down."""
    xs, ys = zip(*squares, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _fits_the_grid(layout: list[Placement]) -> list[Placement]:
    squares = {(each.x, each.y) for each in layout}
    if len({each.tile for each in layout}) < len(layout):
        raise ValueError(msg("a tile is laid twice"))
    if len(squares) < len(layout):
        raise ValueError(msg("two tiles lie on one square"))
    if squares and max(span(squares)) > TILES:
        raise ValueError(msg("the tiles lie too far apart to make one castle"))
    return layout


Layout = Annotated[list[Placement], Field(max_length=TILES), AfterValidator(_fits_the_grid)]
