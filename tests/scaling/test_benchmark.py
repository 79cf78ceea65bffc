"""That the benchmark runs. What it measures here means nothing."""

import subprocess
import sys

import pytest

from tests.server import PROJECT


def benchmark(*rows):
    """The printed rows, by their first cell."""
    command = [sys.executable, "-m", "benchmarks", *rows, "--tables", "2", "--seconds", "0.3"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    lines = [line.strip("| ").split(" | ") for line in done.stdout.splitlines()]
    return {name: cells for name, *cells in lines}


@pytest.mark.sqlite
def test_real_games_are_played_through_each_door_without_errors():
    table = benchmark("saturated", "log")
    errors = table["load"].index("errors")
    for door in ("Gray City pages", "API by socket", "API by HTTP"):
        assert table[f"2 saturated tables, {door}"][errors] == "0"
    assert "undo" in table["50,000 log entries against 500"][1]


@pytest.mark.browser
def test_a_first_visit_is_light_and_a_later_one_fetches_no_asset():
    table = benchmark("visit", "tap")
    assert table["first visit to a sheet, compressed"][-1] == "yes", table
    assert "the new count follows" in table["a tap shows on a slow phone"][1]
