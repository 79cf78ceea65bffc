"""The rooms and doors that follow from how the tiles lie. A room has its lowest tile's number."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from .state import Box
from .tiles import (
    DIRECTIONS,
    CastleTile,
    Colour,
    Direction,
    Square,
    Thing,
    all_turned,
    beside,
    turned,
)


class Laid(NamedTuple):
    """A tile as it lies."""

    number: int
    square: Square
    colour: Colour
    blocked: tuple[Direction, ...]
    holds: tuple[Thing, ...]


class Edge(NamedTuple):
    tile: int
    side: Direction


# The two tiles that it joins, the lower number first.
Door = tuple[int, int]


def laid(number: int, tile: CastleTile, square: Square, turns: int) -> Laid:
    return Laid(number, square, tile.colour, all_turned(tile.blocked, turns), tuple(tile.holds))


def make_one_room(one: Laid, other: Laid) -> bool:
    """Touching tiles of one colour join, unless they are grey."""
    return one.colour == other.colour != "grey"


def make_a_door(one: Laid, side: Direction, other: Laid) -> bool:
    """Touching sides make a door if neither is blocked."""
    return side not in one.blocked and turned(side, 2) not in other.blocked


def steps_from(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """The fewest steps to all that can be reached."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        for there in onward(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


class FloorPlan:
    def __init__(self, tiles: Iterable[Laid]) -> None:
        self.tiles = {tile.number: tile for tile in sorted(tiles)}
        self.at = {tile.square: tile for tile in self.tiles.values()}
        self.room_of = {number: min(steps_from([number], self._joined)) for number in self.tiles}
        self.rooms: dict[int, list[int]] = {}
        for number, room in self.room_of.items():
            self.rooms.setdefault(room, []).append(number)
        self.doors: dict[Door, Edge] = {
            (number, other.number): Edge(number, side)
            for number, tile in self.tiles.items()
            for side, other in self.neighbours(number).items()
            if number < other.number
            and self.room_of[number] != self.room_of[other.number]
            and make_a_door(tile, side, other)
        }

    def neighbours(self, number: int) -> dict[Direction, Laid]:
        squares = {side: beside(self.tiles[number].square, side) for side in DIRECTIONS}
        return {side: self.at[square] for side, square in squares.items() if square in self.at}

    def touching_tiles(self, number: int) -> list[int]:
        return [other.number for other in self.neighbours(number).values()]

    def _joined(self, number: int) -> list[int]:
        tile, others = self.tiles[number], self.neighbours(number).values()
        return [other.number for other in others if make_one_room(tile, other)]

    def door_at(self, edge: Edge) -> Door | None:
        """A door can be named from either of its sides."""
        other = self.neighbours(edge.tile).get(edge.side)
        door = other and (min(edge.tile, other.number), max(edge.tile, other.number))
        return door if door in self.doors else None

    def doors_of(self, room: int, blocked: Collection[Door] = ()) -> list[Door]:
        return [
            door
            for door in self.doors
            if door not in blocked and room in (self.room_of[door[0]], self.room_of[door[1]])
        ]

    def through_doors(self, room: int, blocked: Collection[Door] = ()) -> list[int]:
        ends = {self.room_of[tile] for door in self.doors_of(room, blocked) for tile in door}
        return sorted(ends - {room})

    def touching(self, room: int) -> list[int]:
        """The rooms next to this one, with or without a door."""
        tiles = (other for tile in self.rooms[room] for other in self.touching_tiles(tile))
        return sorted({self.room_of[tile] for tile in tiles} - {room})

    def walk_from(self, room: int, blocked: Collection[Door] = ()) -> dict[int, int]:
        """How many doors away each room is. Those out of reach are left out."""
        return steps_from([room], lambda here: self.through_doors(here, blocked))

    def things_in(self, room: int) -> set[Thing]:
        return {thing for tile in self.rooms[room] for thing in self.tiles[tile].holds}


def plan_of(box: Box) -> FloorPlan:
    # A library may hold a layout without its tiles, since it keeps each by itself.
    known = (each for each in box.layout if each.tile <= len(box.tiles))
    return plan_with(
        tuple(laid(it.tile, box.tiles[it.tile - 1], (it.x, it.y), it.turns) for it in known)
    )


@lru_cache(maxsize=128)
def plan_with(tiles: tuple[Laid, ...]) -> FloorPlan:
    return FloorPlan(tiles)
