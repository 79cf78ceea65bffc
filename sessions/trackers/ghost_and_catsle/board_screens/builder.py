"""The screen on which tiles are entered and laid."""

from typing import Any

from sessions.engine import View, msg, sentences
from sessions.trackers.ghost_and_catsle.board.building import ENTER_ALL_FIRST
from sessions.trackers.ghost_and_catsle.board.floor_plan import FloorPlan
from sessions.trackers.ghost_and_catsle.board.tiles import TILES, Square, all_turned

from .drawing import UNIT, Window, face, floors, plan_in
from .labels import BLOCKED_SIDES, COLOUR_NAMES, THING_NAMES, sides_label, tile_label

# The grid starts with this many squares, and keeps a free one on every side of the castle.
ACROSS, DOWN = 7, 5
# map.css leaves the same around the buttons.
MARGIN = 12
CHOICES = {"colours": COLOUR_NAMES, "things": THING_NAMES, "sides": BLOCKED_SIDES}


def builder_of(view: View) -> dict[str, Any]:
    board = view["map"]
    if board is None:
        return {}
    plan, tiles = plan_in(board), board["tiles"]
    if len(plan.tiles) == TILES:
        window = Window.around(plan)
    else:
        window = Window(
            _reach([x for x, _ in plan.at], ACROSS), _reach([y for _, y in plan.at], DOWN)
        )
    at_fault = board["fault"]["tiles"] if board["fault"] else []
    in_hand = [_shown(tile) for tile in tiles if not tile["at"]]
    return {
        "step": "lay" if in_hand else "enter" if len(tiles) < TILES else "done",
        "next_tile": len(tiles) + 1,
        "frame": window.frame(MARGIN),
        "floors": floors(plan, building=True),
        "faulty": [[at * UNIT for at in plan.tiles[tile].square] for tile in at_fault],
        "rows": window.rows(lambda square: _cell(plan, tiles, at_fault, window, square)),
        "in_hand": in_hand,
        "on_grid": [_shown(tile) | {"ways": _ways(tile)} for tile in tiles if tile["at"]],
        "choices": CHOICES,
        "why_not_deal": ENTER_ALL_FIRST if len(tiles) < TILES else None,
    }


def _reach(used: list[int], least: int) -> range:
    """It shifts as little as it can, so that squares stay under the finger."""
    first = -(least // 2)
    if not used:
        return range(first, first + least)
    first = min(min(used) - 1, max(first, max(used) + 2 - least))
    return range(first, max(max(used) + 2, first + least))


def _cell(
    plan: FloorPlan, tiles: list[View], at_fault: list[int], window: Window, square: Square
) -> View:
    x, y = square
    where = msg(
        "Row {row}, column {column}", row=window.ys.index(y) + 1, column=window.xs.index(x) + 1
    )
    if square not in plan.at:
        return {"id": f"{x}_{y}", "at": {"x": x, "y": y}, "label": where}
    number = plan.at[square].number
    cut_off = msg("This tile is cut off.") if number in at_fault else None
    return {"tile": number, "label": sentences(tile_label(tiles[number - 1]), cut_off, where)}


def _shown(tile: View) -> View:
    drawn = face(tile["number"], tile["colour"], tile["blocked"], tile["holds"])
    title = msg("Tile {tile}", tile=tile["number"])
    return tile | {
        "face": drawn,
        "label": tile_label(tile),
        "title": title,
        "panel": f"tile-{tile['number']}",
    }


def _ways(tile: View) -> list[View]:
    """Each way in which the tile can lie. Those that look alike count once."""
    ways: dict[tuple[str, ...], View] = {}
    for more in range(4):
        blocked = all_turned(tile["blocked"], more)
        way = {
            "turns": (tile["turns"] + more) % 4,
            "face": face(None, tile["colour"], blocked, tile["holds"]),
            "label": sides_label(blocked),
        }
        ways.setdefault(blocked, way)
    return list(ways.values()) if len(ways) > 1 else []
