"""From typing `companion serve` to the first page, installed as a user would install it."""

import statistics
import subprocess
import sys
import venv

from benchmarks.servers import PROJECT, companion, scratch

STARTS = 3


def measure() -> tuple[float, float]:
    """Median seconds: with a new data folder, and with one that has been used."""
    with scratch() as folder:
        venv.create(folder, with_pip=True)
        scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
        locked = PROJECT / "scripts" / "requirements" / "run.txt"
        pip = [str(scripts / "pip"), "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--constraint", locked, PROJECT], check=True)
        first: list[float] = []
        later: list[float] = []
        for number in range(STARTS):
            for times in (first, later):
                with companion([str(scripts / "companion")], folder / f"data-{number}") as server:
                    times.append(server.seconds_to_first_page)
    return statistics.median(first), statistics.median(later)
