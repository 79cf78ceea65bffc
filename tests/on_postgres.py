"""Runs the tests without a browser on a PostgreSQL of their own. Arguments go to pytest."""

import os
import subprocess
import sys

from tests.services import Postgres

if __name__ == "__main__":
    with Postgres() as postgres:
        chosen = "not browser and not services and not sqlite"
        status = subprocess.call(
            [sys.executable, "-m", "pytest", "-m", chosen, *sys.argv[1:]],
            env=os.environ | {"TESTS_POSTGRES": postgres.url},
        )
    sys.exit(status)
