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
@pytest.mark.thorough
def test_real_games_are_played_through_each_route_without_errors():
    table = benchmark("saturated", "log")
    errors = table["load"].index("errors")
    for route in ("Gray City pages", "API by socket", "API by HTTP"):
        assert table[f"2 saturated tables, {route}"][errors] == "0"
    assert "undo" in table["50,000 log entries against 500"][1]


@pytest.mark.sqlite
@pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="needs the repository's history")
@pytest.mark.thorough
def test_another_commit_is_run_beside_the_checkout():
    table = benchmark("api", "--against", "HEAD")
    rate, name = table["load"].index("commands a second"), "one table, API by socket"
    ours, other, ratio = (table[name + ending][rate] for ending in ("", ", at HEAD", ", ratio"))
    assert float(ratio.rstrip("x")) == pytest.approx(int(ours) / int(other), rel=0.2)


def test_the_computer_plays_each_opponent():
    table = benchmark("computer", "--matches", "1")
    assert sum(name.startswith("the hard computer against") for name in table) == 4


@pytest.mark.browser
def test_a_first_visit_is_light_and_a_later_one_fetches_no_asset():
    table = benchmark("visit", "tap")
    assert table["first visit to a sheet, compressed"][-1] == "yes", table
    for row in ("a tap’s result shows on a slow phone", "the server’s confirmation shows"):
        assert "p95" in table[row][1]
