"""A castle uses all 14 tiles, and has a path between any two of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sessions.engine import listed, plural

from .floor_plan import FloorPlan, steps_from
from .tiles import TILES


class Fault(NamedTuple):
    why: str
    tiles: tuple[int, ...] = ()


@lru_cache(maxsize=128)
def fault_of(plan: FloorPlan) -> Fault | None:
    if missing := TILES - len(plan.tiles):
        return Fault(
            plural(
                "{count} of the {tiles} tiles is still to be laid.",
                "{count} of the {tiles} tiles are still to be laid.",
                missing,
                tiles=TILES,
            )
        )
    touching = (set(steps_from([tile], plan.touching_tiles)) for tile in plan.tiles)
    if apart := _outside_the_largest(plan, touching):
        why = plural(
            "Tile {tiles} does not touch the rest of the castle.",
            "Tiles {tiles} do not touch the rest of the castle.",
            len(apart),
            tiles=listed(map(str, apart)),
        )
        return Fault(why, apart)
    walks = map(plan.walk_from, plan.rooms)
    reached = ({tile for room in rooms for tile in plan.rooms[room]} for rooms in walks)
    if walled_off := _outside_the_largest(plan, reached):
        why = plural(
            "No door leads to tile {tiles} from the rest of the castle.",
            "No door leads to tiles {tiles} from the rest of the castle.",
            len(walled_off),
            tiles=listed(map(str, walled_off)),
        )
        return Fault(why, walled_off)
    return None


def _outside_the_largest(plan: FloorPlan, parts: Iterable[set[int]]) -> tuple[int, ...]:
    largest = max(parts, key=len)
    return tuple(tile for tile in plan.tiles if tile not in largest)
