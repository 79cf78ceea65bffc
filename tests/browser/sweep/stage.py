"""A server that can be put back to an earlier state, so that no press spoils the next."""

import json
import sqlite3
import sys
from contextlib import closing

from companion.config.data_folder import DATABASE_FILE
from tests.server import Server


class Stage(Server):
    def __init__(self, folder):
        self.arrivals = folder / "arrivals"
        super().__init__(
            folder,
            command=[sys.executable, "-m", "tests.browser.sweep.serve", "serve"],
            env={"ARRIVALS": str(self.arrivals), "DATABASE_URL": "", "PYTHONHASHSEED": "0"},
            from_nothing=False,
        )

    def _database(self):
        return closing(sqlite3.connect(self.data / DATABASE_FILE))

    def save(self):
        state = sqlite3.connect(":memory:")
        with self._database() as database:
            database.backup(state)
        return state

    def restore(self, state):
        with self._database() as database:
            database.execute("PRAGMA synchronous = OFF")
            state.backup(database)

    def take_arrivals(self):
        """The commands that came since the last call, each with its refusal or None."""
        self.arrivals.touch()
        lines = self.arrivals.read_text().splitlines()
        self.arrivals.unlink()
        return [json.loads(line) for line in lines]
