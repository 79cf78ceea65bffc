"""Prints the tables of docs/performance.md."""

import argparse
import asyncio
import importlib.util
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext

from benchmarks import peer
from benchmarks.rows import ROWS, Run
from benchmarks.wire import Failed
from companion.capacity import allow_many_sockets

VERDICTS = {True: "yes", False: "**no**", None: ""}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--peer", action="store_true", help="install and measure boardgame.io too")
    parser.add_argument("--tables", type=int, default=200, help="of a convention (default: 200)")
    parser.add_argument("--seconds", type=float, default=10, help="of each load (default: 10)")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}. Choose from {', '.join(ROWS)}.")
    if not (1 <= options.tables <= 5000 and 0 < options.seconds <= 3600):
        parser.error("--tables goes from 1 to 5000, and --seconds from above 0 to 3600.")
    return options


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(cells)} |")


def print_figures(run: Run) -> None:
    targets = ((*cells, VERDICTS[is_met]) for *cells, is_met in run.targets)
    print_table(("what", "target", "measured", "met"), targets)
    if not run.loads:
        return
    print()
    print_table(
        ("load", "p50 ms", "p95 ms", "commands a second", "CPU ms a command", "errors", "MB"),
        (
            f"{name}|{it.p50:.1f}|{it.p95:.1f}|{it.rate:.0f}|{it.cpu:.1f}|{it.errors}"
            f"|{it.megabytes:.0f}".split("|")
            for name, it in run.loads.items()
        ),
    )


def main() -> None:
    options = read_options()
    allow_many_sockets()
    has_uvloop = importlib.util.find_spec("uvloop")
    run_async = importlib.import_module("uvloop").run if has_uvloop else asyncio.run
    with peer.installed() if options.peer else nullcontext() as peer_script:
        run = Run(options.tables, options.seconds, peer_script)
        try:
            for name in options.rows or ROWS:
                print(f"Measuring {name}", file=sys.stderr)
                run_async(asyncio.wait_for(ROWS[name](run), 300 + 10 * options.seconds))
        finally:
            print_figures(run)
    if any(figures.errors for figures in run.loads.values()):
        raise Failed("Some commands failed.")


try:
    main()
except (Failed, subprocess.CalledProcessError) as failure:
    sys.exit(f"benchmarks: {failure}")
