"""The `companion` command, run as its user would."""

import subprocess
import sys

from tests.server import PROJECT, clean_environment


def companion(*arguments, **variables):
    return subprocess.run(
        [sys.executable, "-m", "companion", *map(str, arguments)],
        cwd=PROJECT,
        env=clean_environment(**variables),
        capture_output=True,
        text=True,
        timeout=120,
    )


def succeeds(*arguments, **variables):
    done = companion(*arguments, **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout


def fails(*arguments, **variables):
    """Gives the one line that says why."""
    done = companion(*arguments, **variables)
    assert done.returncode == 1 and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr
