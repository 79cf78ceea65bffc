"""Prints the tables of docs/performance.md."""

import argparse
import asyncio
import importlib.util
import subprocess
import sys
from contextlib import nullcontext

from benchmarks import peer, versions
from benchmarks.report import print_results
from benchmarks.rows import ROWS
from benchmarks.run import Run
from benchmarks.wire import Failed
from companion.config.process import raise_open_file_limit


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--peer", action="store_true", help="install and measure boardgame.io too")
    parser.add_argument("--against", metavar="COMMIT", help="run each load on that commit too")
    parser.add_argument("--tables", type=int, default=200, help="of a convention (default: 200)")
    parser.add_argument("--seconds", type=float, default=10, help="of each load (default: 10)")
    parser.add_argument("--matches", type=int, default=400, help="of Ghosts, each (default: 400)")
    options = parser.parse_args()
    if options.matches < 1:
        parser.error("--matches must be 1 or more.")
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}. Choose from {', '.join(ROWS)}.")
    if not (1 <= options.tables <= 5000 and 0 < options.seconds <= 3600):
        parser.error("--tables goes from 1 to 5000, and --seconds from above 0 to 3600.")
    return options


def main() -> None:
    options = read_options()
    raise_open_file_limit()
    has_uvloop = importlib.util.find_spec("uvloop")
    run_async = importlib.import_module("uvloop").run if has_uvloop else asyncio.run
    with (
        versions.checked_out(options.against) if options.against else nullcontext() as against,
        peer.installed() if options.peer else nullcontext() as peer_script,
    ):
        run = Run(options.tables, options.seconds, peer_script, against, options.matches)
        try:
            for name in options.rows or ROWS:
                print(f"Measuring {name}", file=sys.stderr)
                run_async(asyncio.wait_for(ROWS[name](run), 900 + 30 * options.seconds))
        finally:
            print_results(run)
    if any(figures.errors for figures in (*run.loads.values(), *run.other_loads.values())):
        raise Failed("Some commands failed.")


try:
    main()
except (Failed, subprocess.CalledProcessError) as failure:
    sys.exit(f"benchmarks: {failure}")
