"""What stands on the castle's floors, as SVG: pawns, parts, timed cards, and the last noise."""

from functools import partial
from math import dist

from sessions.engine import View
from sessions.trackers.ghost_and_catsle.board.floor_plan import FloorPlan
from sessions.trackers.ghost_and_catsle.board.tiles import Square

from .drawing import UNIT, centre

# For each number of pieces on one tile: their size in units, and their offsets from its centre.
CROWDS = {
    1: (62, [(0, -4)]),
    2: (48, [(-21, 5), (21, -12)]),
    3: (44, [(-21, 2), (21, -22), (19, 22)]),
    4: (42, [(-17, -17), (24, -22), (-22, 23), (21, 21)]),
}
THRONG = (32, [(x, y) for y in (0, -30, 30) for x in (0, 30, -30)] + [(15, 15)])
OUTSIDE_SIZE, OUTSIDE_BY = 46, 56


def _transform(at: Square, size: int) -> str:
    return f"translate({at[0]} {at[1]}) scale({size / UNIT})"


def alone_on(plan: FloorPlan, tile: int) -> str:
    size, [(_, lift)] = CROWDS[1]
    x, y = centre(plan, tile)
    return _transform((x, y + lift), size)


def pieces_of(view: View, plan: FloorPlan) -> View:
    board = view["map"]
    parts = {
        f"part-{nth}": {"tile": it, "side": None} for nth, it in enumerate(board["dropped"], 1)
    }
    spots = _spots(plan, parts | board["pawns"])
    pieces = [
        {
            "name": name,
            "art": "part" if name in parts else name,
            "is_player": name in view["order"],
            "carries": view["cats"].get(name, {}).get("parts", 0),
            "transform": _transform(*spot),
        }
        for name, spot in spots.items()
    ]
    return {"pieces": pieces, **_timers(view, plan), **_noise(board, plan, spots)}


def _spots(plan: FloorPlan, places: View) -> dict[str, tuple[Square, int]]:
    spots = {}
    for name, place in places.items():
        crowd = [other for other in places if places[other] == place]
        nth, side = crowd.index(name), place["side"]
        if side:
            x, y = centre(plan, place["tile"], side, OUTSIDE_BY)
            along = 32 * nth - 16 * (len(crowd) - 1)
            at = (x + along, y) if side in ("north", "south") else (x, y + along)
            spots[name] = at, OUTSIDE_SIZE
        else:
            (x, y), (size, offsets) = centre(plan, place["tile"]), CROWDS.get(len(crowd), THRONG)
            spots[name] = (x + offsets[nth][0], y + offsets[nth][1]), size
    return spots


def _timers(view: View, plan: FloorPlan) -> View:
    barricades, wards, closed = [], [], set()
    for timer in sorted(view["timers"], key=lambda timer: timer["turns_left"]):
        tiles, left = timer["tiles"], timer["turns_left"]
        if len(tiles) == 1:
            x, y = centre(plan, plan.room_of[tiles[0]])
            wards.append((x + 30, y - 30, left))
            closed |= set(plan.rooms[plan.room_of[tiles[0]]])
        elif edge := tiles and plan.doors.get((min(tiles), max(tiles))):
            barricades.append((*centre(plan, *edge), left))
    shaded = [(x * UNIT, y * UNIT) for x, y in (plan.tiles[it].square for it in sorted(closed))]
    return {"barricades": barricades, "wards": wards, "shaded": shaded}


def _noise(board: View, plan: FloorPlan, spots: dict[str, tuple[Square, int]]) -> View:
    events, question = board["events"], board["question"]
    trails = [
        _arrow(centre(plan, event["came_from"]), *spots[event["pawn"]])
        for event in events
        if event["came_from"] and event["pawn"] in spots
    ]
    if question and question["kind"] == "who_comes":
        for option in question["options"]:
            start = spots[option["pawn"]][0]
            tiles = (centre(plan, tile) for tile in plan.rooms[option["to"]["tile"]])
            nearest = min(tiles, key=partial(dist, start))
            trails.append(_arrow(start, nearest, 30))
    noises = [centre(plan, event["room"]) for event in events if event["kind"] == "noise"]
    return {"trails": trails, "noises": noises}


def _arrow(start: Square, end: Square, clear_of: int) -> str:
    """Stops short of a piece of that size."""
    length = dist(start, end) or 1
    east, south = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    reach = length - clear_of / 2 - 4
    x, y = start[0] + east * reach, start[1] + south * reach
    barbs = (
        f"M{x:.0f} {y:.0f}l{-14 * east + turn * south:.0f} {-14 * south - turn * east:.0f}"
        for turn in (11, -11)
    )
    return f"M{start[0]} {start[1]}L{x:.0f} {y:.0f}" + "".join(barbs)
