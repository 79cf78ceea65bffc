"""A result's chart as coordinates for SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from unicodedata import east_asian_width

from sessions.engine.result import Chart, as_points

WIDTH, LEAST_HEIGHT, MARGIN = 340, 120, 9
# Of the chart's text: roughly a letter's width, and a line's height.
LETTER, LINE = 6.4, 13
LONGEST_NAME, LONGEST_LABEL = 11, 12
MOST_DOTS, MOST_STAGGERED = 60, 8
# How many `.series-N` there are in static/css/chart.css.
STYLES = 12
# An imported chart may hold any number, and the arithmetic here must not overflow.
LARGEST = 10**15


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str = ""
    width: float = 0
    height: float = 0


@dataclass(frozen=True)
class Series:
    name: str
    style: int
    marks: list[Mark]
    # Its name, beside the end of its line.
    end: Mark | None


@dataclass(frozen=True)
class Plot:
    height: float
    levels: list[Mark]
    labels: list[Mark]
    series: list[Series]
    has_dots: bool
    needs_legend: bool


def plot(chart: Chart) -> Plot:
    steps, is_lines = len(chart.labels), chart.kind == "lines"
    rows = [
        [max(-LARGEST, min(it, LARGEST)) for it in row[:steps]] for row in chart.series.values()
    ]
    names = [str(name) for name in chart.series]
    ends = [_shortened(name, LONGEST_NAME) for name in names] if is_lines and len(rows) > 1 else []
    low = min([0, *(value for row in rows for value in row)])
    high = max([low + 1, 0, *(value for row in rows for value in row)])
    levels = {level: as_points(level) for level in _levels(low, high)}

    gap = 3 if len(rows) <= 6 else 2.4
    top = MARGIN + (gap * len(rows) / 2 if ends else 0)
    bottom = top + max(LEAST_HEIGHT, (LINE + 3) * len(ends))
    floor = bottom + top - MARGIN
    left = 8 + max(map(_width, levels.values()))
    right = WIDTH - 4 - (max(map(_width, ends)) + 4 if ends else 0)
    slot = (right - left) / max(steps, 1)

    def y_of(value: float) -> float:
        return bottom - (value - low) / (high - low) * (bottom - top)

    heights = [[y_of(value) for value in row] for row in rows]
    marks = _lines(heights, left, slot, gap) if is_lines else _bars(heights, left, slot, y_of(0))
    last = {place: row[-1].y for place, row in enumerate(marks) if row and ends}
    beside = _within(_spread(last, LINE), MARGIN, floor)
    labels = [_shortened(str(label), LONGEST_LABEL) for label in chart.labels]
    every = _label_interval(labels, slot)
    # A few named steps all keep their labels, on two lines.
    is_staggered = every == 2 and steps <= MOST_STAGGERED
    drop = LINE if is_staggered else 0
    return Plot(
        height=round(floor + 22 + drop),
        levels=[_mark(left, y_of(level), text, right) for level, text in levels.items()],
        labels=[
            _mark(left + slot * (step + 0.5), floor + 17 + step % 2 * drop, labels[step])
            for step in range(0, steps, 1 if is_staggered else every)
        ],
        series=[
            Series(
                name,
                place % STYLES + 1,
                marks[place],
                _mark(right + 4, beside[place], ends[place]) if place in beside else None,
            )
            for place, name in enumerate(names)
        ],
        has_dots=steps == 1 or steps * len(rows) <= MOST_DOTS,
        needs_legend=ends != names,
    )


def _mark(x: float, y: float, label: str = "", width: float = 0, height: float = 0) -> Mark:
    return Mark(round(x, 1), round(y, 1), label, round(width, 1), round(height, 1))


def _lines(heights: list[list[float]], left: float, slot: float, gap: float) -> list[list[Mark]]:
    """Lines that would hide each other run side by side."""
    marks: list[list[Mark]] = [[] for _ in heights]
    for step in range(max(map(len, heights), default=0)):
        column = {place: row[step] for place, row in enumerate(heights) if step < len(row)}
        for place, y in _spread(column, gap).items():
            marks[place].append(_mark(left + slot * (step + 0.5), y))
    return marks


def _bars(heights: list[list[float]], left: float, slot: float, zero: float) -> list[list[Mark]]:
    bar = slot * 0.8 / max(len(heights), 1)
    return [
        [
            _mark(
                left + slot * (step + 0.1) + bar * place,
                min(y, zero),
                width=bar * 0.85,
                height=max(abs(y - zero), 1),
            )
            for step, y in enumerate(row)
        ]
        for place, row in enumerate(heights)
    ]


def _spread(heights: Mapping[int, float], gap: float) -> dict[int, float]:
    """At least `gap` apart and in the same order, with each bunch centred on where it was."""

    def first_of(bunch: list[int]) -> float:
        return fmean(heights[it] for it in bunch) - gap * (len(bunch) - 1) / 2

    bunches: list[list[int]] = []
    for key in sorted(heights, key=heights.__getitem__):
        bunch = [key]
        while bunches and first_of(bunches[-1]) + gap * len(bunches[-1]) > first_of(bunch):
            bunch = bunches.pop() + bunch
        bunches.append(bunch)
    return {key: first_of(it) + gap * index for it in bunches for index, key in enumerate(it)}


def _within(names: Mapping[int, float], top: float, bottom: float) -> dict[int, float]:
    """Pushes names that stick out back in, still a line apart."""
    order = sorted(names, key=names.__getitem__)
    down = accumulate(map(names.__getitem__, order), _below, initial=top - LINE)
    up = accumulate(reversed([*down][1:]), _above, initial=bottom + LINE)
    return dict(zip(reversed(order), [*up][1:], strict=True))


def _below(other: float, y: float) -> float:
    return max(y, other + LINE)


def _above(other: float, y: float) -> float:
    return min(y, other - LINE)


def _levels(low: float, high: float) -> list[float]:
    """Up to six round numbers, zero among them."""
    power = 10 ** max(math.floor(math.log10((high - low) / 5)), 0)
    step = next(power * it for it in (1, 2, 5, 10) if (high - low) / (power * it) <= 5)
    return [step * it for it in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _label_interval(labels: Sequence[str], slot: float) -> int:
    """The smallest at which no two labels touch."""
    widths, every = [_width(label) for label in labels], 1
    while any(
        (widths[at - every] + widths[at]) / 2 + 8 > slot * every
        for at in range(every, len(labels), every)
    ):
        every += 1
    return every


def _width(text: str) -> float:
    return LETTER * sum(1.9 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _shortened(text: str, letters: int) -> str:
    if _width(text) <= letters * LETTER:
        return text
    text = text[: letters - 1]
    while _width(text) > (letters - 1) * LETTER:
        text = text[:-1]
    return f"{text.rstrip()}…"
