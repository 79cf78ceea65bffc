"""The Relationships picture: figures round a ring, lines bowed apart, labels where they fit."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, copysign, cos, degrees, dist, pi, sin

from sessions.engine import View

Point = tuple[float, float]

WIDTH = 1000
RADIUS = 62
# From the picture's edge to the middle of a figure. Its name hangs below it.
SIDE, TOP, BOTTOM = 110, 75, 135
ROOM_FOR_A_FIGURE = 215
LETTER, LINE = 18, 34
PLACES_ALONG = (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        return max(across, 0) * max(down, 0)


class TakenBoxes:
    """Filed by height, so that a label is compared only with the boxes near it."""

    # No two boxes overlap if their middles are further apart than this.
    BAND = 2 * RADIUS + 50

    def __init__(self) -> None:
        self._bands: defaultdict[float, list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        self._bands[box.y // self.BAND].append(box)

    def overlap(self, box: Box) -> float:
        band = box.y // self.BAND
        near = (other for at in (band - 1, band, band + 1) for other in self._bands[at])
        return sum(box.overlap(other) for other in near)


def lay_out(web: View) -> View:
    figures = {figure["id"]: figure for figure in web["figures"]}
    height = max(WIDTH, (len(figures) - 6) * ROOM_FOR_A_FIGURE // 2 + 480)
    spots = dict(zip(_neighbours_together(web), _ring(len(figures), height), strict=True))
    for key, figure in figures.items():
        if pin := figure["pin"]:
            x, y = pin["x"], pin["y"] * height / 1000
            spots[key] = min(max(x, SIDE), WIDTH - SIDE), min(max(y, TOP), height - BOTTOM)
    taken = TakenBoxes()
    for x, y in spots.values():
        taken.add(Box(x, y + 20, 2.6 * RADIUS, 2 * RADIUS + 50))
    between: Counter[frozenset[str]] = Counter()
    lines = []
    for line in web["lines"]:
        pair = frozenset((line["start"], line["end"]))
        start, end = spots[line["start"]], spots[line["end"]]
        bend = _bend(start, end, (WIDTH / 2, height / 2), between[pair])
        between[pair] += 1
        lines.append(line | _drawn(start, bend, end, line["words"], taken))
    return {
        "height": height,
        "lines": lines,
        "figures": [
            figure | {"x": round(spots[key][0]), "y": round(spots[key][1])}
            for key, figure in figures.items()
        ],
    }


def _neighbours_together(web: View) -> list[str]:
    """Following the lines depth first puts tied figures side by side, so that few lines cross."""
    tied: dict[str, dict[str, None]] = {figure["id"]: {} for figure in web["figures"]}
    for line in web["lines"]:
        tied[line["start"]][line["end"]] = tied[line["end"]][line["start"]] = None

    def loose_ends_last(keys: Iterable[str]) -> list[str]:
        return sorted(keys, key=lambda key: len(tied[key]))[::-1]

    order: dict[str, None] = {}
    waiting = loose_ends_last(tied)
    while waiting:
        if (key := waiting.pop()) not in order:
            order[key] = None
            waiting += loose_ends_last(tied[key])
    return list(order)


def _ring(count: int, height: int) -> list[Point]:
    """Even steps round a squarish oval, which uses a phone's corners better than a circle."""
    across, down = WIDTH / 2 - SIDE, (height - TOP - BOTTOM) / 2
    angles = (2 * pi * step / 720 for step in range(721))
    rim = [(WIDTH / 2 + across * _bulge(sin(a)), TOP + down * (1 - _bulge(cos(a)))) for a in angles]
    step = sum(map(dist, rim, rim[1:])) / max(count, 1)
    spots: list[Point] = []
    walked = 0.0
    for here, ahead in pairwise(rim):
        walked += dist(here, ahead)
        while len(spots) < count and walked > step * len(spots):
            spots.append(here)
    return spots


def _bulge(value: float) -> float:
    return copysign(abs(value) ** 0.75, value)


def _bend(start: Point, end: Point, centre: Point, earlier: int) -> Point:
    """A line bows towards the open middle, and each further line of a pair bows more."""
    (ax, ay), (bx, by) = sorted((start, end))
    length = dist(start, end) or 1
    x, y, normal_x, normal_y = (ax + bx) / 2, (ay + by) / 2, (ay - by) / length, (bx - ax) / length
    inwards = normal_x * (centre[0] - x) + normal_y * (centre[1] - y)
    bow = copysign(max(30, 430 - length * 0.8) + 170 * earlier, inwards)
    return x + normal_x * bow, y + normal_y * bow


def _drawn(start: Point, bend: Point, end: Point, words: str, taken: TakenBoxes) -> View:
    def along(share: float) -> Point:
        a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
        return a * start[0] + b * bend[0] + c * end[0], a * start[1] + b * bend[1] + c * end[1]

    rows = textwrap.wrap(str(words), 13, max_lines=2, placeholder="…")
    size = LETTER * max(map(len, rows), default=0) + 20, LINE * len(rows) + 8
    boxes = [Box(*along(share), *size) for share in PLACES_ALONG]
    box = min(boxes, key=taken.overlap)
    taken.add(box)
    # The arrow stops short of the portrait, and of the name below it.
    figure = Box(end[0], end[1] + 20, 2 * RADIUS + 20, 2 * RADIUS + 60)
    shares = (step / 50 for step in range(50, 24, -1))
    last = next((share for share in shares if not figure.overlap(Box(*along(share), 1, 1))), 0.5)
    tip, before = along(last), along(last - 0.04)
    control = [start[axis] + (bend[axis] - start[axis]) * last for axis in (0, 1)]
    turn = degrees(atan2(tip[1] - before[1], tip[0] - before[0]))
    return {
        "path": "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *control, *tip),
        "arrow": f"translate({tip[0]:.0f} {tip[1]:.0f}) rotate({turn:.0f})",
        "rows": rows,
        "label": {
            "x": round(box.x - box.width / 2),
            "y": round(box.y - box.height / 2),
            "middle": round(box.x),
            "width": box.width,
            "height": box.height,
        },
    }
