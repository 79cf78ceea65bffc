"""A result's chart as coordinates for SVG."""

from dataclasses import dataclass

from sessions.engine.result import Chart

LEFT, RIGHT, TOP, BOTTOM = 36, 330, 12, 150
MOST_LABELS = 10


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str
    width: float = 0
    height: float = 0


@dataclass(frozen=True)
class Plot:
    levels: list[Mark]
    labels: list[Mark]
    series: dict[str, list[Mark]]


def plot(chart: Chart) -> Plot:
    values = [0, *(value for series in chart.series.values() for value in series)]
    low, high = min(values), max(max(values), min(values) + 1)
    slot = (RIGHT - LEFT) / max(len(chart.labels), 1)
    bar = slot * 0.8 / max(len(chart.series), 1)

    def y_of(value: float) -> float:
        return round(BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP), 1)

    def mark(place: int, index: int, value: float) -> Mark:
        if chart.kind == "lines":
            return Mark(round(LEFT + slot * (index + 0.5), 1), y_of(value), str(value))
        x = LEFT + slot * (index + 0.1) + bar * place
        top, height = min(y_of(value), y_of(0)), abs(y_of(value) - y_of(0))
        return Mark(round(x, 1), top, str(value), round(bar * 0.9, 1), round(height, 1))

    every = -(-len(chart.labels) // MOST_LABELS) or 1
    return Plot(
        levels=[Mark(LEFT, y_of(level), str(level)) for level in sorted({low, 0, high})],
        labels=[
            Mark(round(LEFT + slot * (index + 0.5), 1), BOTTOM + 18, label)
            for index, label in enumerate(chart.labels)
            if index % every == 0
        ],
        series={
            name: [mark(place, index, value) for index, value in enumerate(series)]
            for place, (name, series) in enumerate(chart.series.items())
        },
    )
