"""A run's results, as Markdown tables."""

from collections.abc import Iterable, Sequence

from benchmarks.load import Figures
from benchmarks.run import Run

VERDICTS = {True: "yes", False: "**no**", None: ""}
# Each figure's heading, its name in `Figures`, and its decimal places.
COLUMNS = (
    ("p50 ms", "p50", 1),
    ("p95 ms", "p95", 1),
    ("commands a second", "rate", 0),
    ("CPU ms a command", "cpu", 1),
    ("errors", "errors", 0),
    ("MB", "megabytes", 0),
)


def print_results(run: Run) -> None:
    targets = ((*cells, VERDICTS[is_met]) for *cells, is_met in run.targets)
    _print_table(("what", "target", "measured", "met"), targets)
    rows = []
    for name, figures in run.loads.items():
        rows.append([name, *_cells(figures)])
        if run.against and (other := run.other_loads.get(name)):
            rows.append([f"{name}, at {run.against.name}", *_cells(other)])
            rows.append([f"{name}, ratio", *_ratios(figures, other)])
    if rows:
        print()
        _print_table(["load", *(heading for heading, _, _ in COLUMNS)], rows)


def _cells(figures: Figures) -> list[str]:
    return [f"{getattr(figures, name):.{places}f}" for _, name, places in COLUMNS]


def _ratios(ours: Figures, other: Figures) -> list[str]:
    return [
        "" if name == "errors" else f"{getattr(ours, name) / getattr(other, name):.2f}x"
        for _, name, _ in COLUMNS
    ]


def _print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(cells)} |")
