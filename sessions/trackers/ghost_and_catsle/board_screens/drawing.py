"""The castle's floors and walls, as SVG. A tile is 100 units wide."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sessions.engine import View
from sessions.trackers.ghost_and_catsle.board.floor_plan import Edge, FloorPlan, Laid, plan_with
from sessions.trackers.ghost_and_catsle.board.tiles import DIRECTIONS, STEPS, Direction, Square

UNIT = 100
# Room for a cat outside the walls. map.css leaves the same around the buttons.
MARGIN = 30
DOOR_POST, THING_WIDTH = 27, 26
# Where each side starts on its tile, and which way it runs.
SIDE_LINES = {"north": (0, 0, "h"), "east": (1, 0, "v"), "south": (0, 1, "h"), "west": (0, 0, "v")}
BARS = {"north": "M22 10h56", "east": "M90 22v56", "south": "M22 90h56", "west": "M10 22v56"}


def plan_in(board: View) -> FloorPlan:
    return plan_with(
        tuple(
            Laid(it["number"], (at["x"], at["y"]), it["colour"], (*it["blocked"],), (*it["holds"],))
            for it in board["tiles"]
            if (at := it["at"])
        )
    )


@dataclass(frozen=True)
class Window:
    """The part of the grid that is shown."""

    xs: range
    ys: range

    @classmethod
    def around(cls, plan: FloorPlan) -> "Window":
        xs, ys = zip(*plan.at, strict=True)
        return cls(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))

    def frame(self, margin: int = MARGIN) -> View:
        corner = (self.xs[0] * UNIT - margin, self.ys[0] * UNIT - margin)
        size = (len(self.xs) * UNIT + 2 * margin, len(self.ys) * UNIT + 2 * margin)
        box = " ".join(map(str, (*corner, *size)))
        return {"across": len(self.xs), "down": len(self.ys), "box": box}

    def rows(self, cell: Callable[[Square], Any]) -> list[list[Any]]:
        return [[cell((x, y)) for x in self.xs] for y in self.ys]


def centre(plan: FloorPlan, tile: int, side: Direction | None = None, out: int = 50) -> Square:
    """Of a tile or, with `side`, of a point that far `out` towards it."""
    (x, y), (east, south) = plan.tiles[tile].square, STEPS[side] if side else (0, 0)
    return x * UNIT + UNIT // 2 + east * out, y * UNIT + UNIT // 2 + south * out


def face(number: int | None, colour: str, blocked: Iterable[str], holds: Iterable[str]) -> View:
    """One tile by itself, with what it holds in the middle."""
    things = list(holds)
    size = 46 if len(things) == 1 else 32
    spots = {1: [(27, 31)], 2: [(17, 40), (51, 40)]}.get(
        len(things), [(51, 17), (17, 51), (51, 51), (24, 24)]
    )
    return {
        "number": number,
        "colour": colour,
        "bars": "".join(BARS[side] for side in blocked),
        "things": [(thing, x, y, size) for thing, (x, y) in zip(things, spots, strict=False)],
    }


def _room_face(plan: FloorPlan, tile: Laid) -> View:
    """In play, things stand along the bottom, to leave room for the pawns."""
    size = min(THING_WIDTH, 84 // max(len(tile.holds), 1))
    return {
        "number": tile.number if tile.number in plan.rooms else None,
        "colour": tile.colour,
        "things": [
            (thing, 92 - size * nth, 92 - size, size) for nth, thing in enumerate(tile.holds, 1)
        ],
    }


def floors(plan: FloorPlan, *, building: bool = False) -> View:
    walls, doors = [], []
    for tile in plan.tiles.values():
        neighbours = plan.neighbours(tile.number)
        for side in DIRECTIONS:
            other = neighbours.get(side)
            if other and plan.room_of[other.number] == plan.room_of[tile.number]:
                continue
            if other and other.number < tile.number:
                continue
            east, south, runs = SIDE_LINES[side]
            start = f"M{(tile.square[0] + east) * UNIT} {(tile.square[1] + south) * UNIT}"
            if plan.door_at(Edge(tile.number, side)):
                gap = UNIT - 2 * DOOR_POST
                skip = f"m{gap} 0" if runs == "h" else f"m0 {gap}"
                walls.append(f"{start}{runs}{DOOR_POST}{skip}{runs}{DOOR_POST}")
                doors.append(f"{start}{runs}{UNIT}")
            else:
                walls.append(f"{start}{runs}{UNIT}")
    tiles = [
        (face(it.number, it.colour, it.blocked, it.holds) if building else _room_face(plan, it))
        | {"x": it.square[0] * UNIT, "y": it.square[1] * UNIT}
        for it in plan.tiles.values()
    ]
    return {"tiles": tiles, "walls": "".join(walls), "doors": "".join(doors)}
