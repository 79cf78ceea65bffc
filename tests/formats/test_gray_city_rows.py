"""Gray City's rows of version 0.1.0 come whole through the migration to ordinary keys."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from playbooks.rules.city import City
from tests.cast import Player
from tests.playbooks.random_cats import EXAMPLE
from tests.safekeeping.tables import exported
from tests.server import PROJECT, Server, clean_environment, new_database
from tests.services import Postgres

SAMPLES = Path(__file__).parent / "0.1.0"


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "data" / "companion.sqlite3"
    path.parent.mkdir()
    path.write_bytes(gzip.decompress((SAMPLES / "database.sqlite3.gz").read_bytes()))
    return path


def check_tables(server):
    """The samples include the release's exports of the same two tables."""
    for number, line in enumerate((SAMPLES / "tables.jsonl").read_text().splitlines()[:2]):
        table = json.loads(line)
        host = Player(table["code"], 1, table["tokens"][0], server)
        file = json.loads((SAMPLES / f"gray-city-{number}.json").read_bytes())
        with_new_fields = City.model_validate(file["state"]).model_dump(mode="json")
        assert exported(host)["state"] == with_new_fields
        host.do("add_playbook", playbook=EXAMPLE)


@pytest.mark.sqlite
def test_on_sqlite(tmp_path, old_file):
    with Server(tmp_path) as server:
        check_tables(server)


@pytest.mark.services
def test_on_postgresql(tmp_path, old_file):
    with Postgres() as postgres, closing(sqlite3.connect(old_file)) as old:
        (tmp_path / "scratch").mkdir()
        env = {"DATABASE_URL": new_database(postgres.url)}
        applied = "SELECT app, max(name) FROM django_migrations GROUP BY app ORDER BY app DESC"
        for app, name in old.execute(applied):
            subprocess.run(
                [sys.executable, "manage.py", "migrate", app, name, "--verbosity=0"],
                cwd=PROJECT,
                env=clean_environment(COMPANION_DATA=str(tmp_path / "scratch"), **env),
                check=True,
            )
        copy_rows(old, env["DATABASE_URL"])
        with Server(tmp_path / "scratch", env=env) as server:
            check_tables(server)


def copy_rows(old, url):
    names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[pt]*_*'"
    with psycopg.connect(url, options="-c timezone=UTC") as new:
        for (name,) in old.execute(names).fetchall():
            rows = old.execute(f"SELECT * FROM {name}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with new.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if name.startswith("tables_"):
                sequence = f"pg_get_serial_sequence('{name}', 'id')"
                new.execute(f"SELECT setval({sequence}, max(id)) FROM {name}")
