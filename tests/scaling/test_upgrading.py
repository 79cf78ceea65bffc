"""The database of version 0.1.0, whose seats and past games were JSON, becomes rows."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from sessions.services.tokens import digest
from tests.cast import Player
from tests.safekeeping.running import succeeds
from tests.safekeeping.tables import claimed, exported
from tests.server import PROJECT, Server, clean_environment

SAMPLES = PROJECT / "tests/formats/0.1.0"
# An Isle of Cats table with two rematches, the second at version 21.
CODE, REMATCH = "NZNJCQ", 21


@pytest.fixture
def released(tmp_path):
    """The released sample, with the table locked and a link from its host to seat 2."""
    path = tmp_path / "released.sqlite3"
    path.write_bytes(gzip.decompress((SAMPLES / "database.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "UPDATE tables_table SET party = json_set(party, '$.locked', json('true')) "
            "WHERE code = ?",
            [CODE],
        )
        database.execute(
            "INSERT INTO tables_seatlink (table_id, seat, maker, key_hash, expires_at) "
            "SELECT id, 2, 1, ?, '2999-01-01 00:00:00' FROM tables_table WHERE code = ?",
            [digest("k" * 43), CODE],
        )
        # As at an imported table, whose second player is not back yet.
        database.execute(
            "DELETE FROM tables_credential WHERE seat = 2 AND table_id = "
            "(SELECT min(id) FROM tables_table WHERE code != ?)",
            [CODE],
        )
    return path


def seats_at(server):
    tables = map(json.loads, (SAMPLES / "tables.jsonl").read_text().splitlines())
    tokens = next(table["tokens"] for table in tables if table["code"] == CODE)
    return {seat: Player(CODE, seat, token, server) for seat, token in enumerate(tokens, 1)}


def check_all_is_there_and_the_rematch_undoes(server, released):
    with closing(sqlite3.connect(released)) as database:
        [(table_id, stored)] = database.execute(
            "SELECT id, party FROM tables_table WHERE code = ?", [CODE]
        )
        [(imported,)] = database.execute(
            "SELECT code FROM tables_table WHERE code != ? ORDER BY id LIMIT 1", [CODE]
        )
        newest_first = database.execute(
            "SELECT seat FROM tables_logentry WHERE table_id = ? AND version >= ? "
            "ORDER BY version DESC",
            [table_id, REMATCH],
        ).fetchall()
    party, seats = json.loads(stored), seats_at(server)
    assert exported(seats[1])["party"] == party
    for code, free in ((CODE, []), (imported, [2])):
        listed = Player(code, 0, "", server).call("GET", "/seats").json()["free"]
        assert [seat["id"] for seat in listed] == free

    for (seat,) in newest_first:
        undone = seats[seat].do("undo")["undone"]
    assert undone == REMATCH
    first, _ = party["past_games"]
    assert list(exported(seats[1])["party"]["past_games"]) == [first]
    seats[3].do("redo")
    server.kill()
    server.start()
    assert exported(seats[1])["party"] == party
    assert claimed(seats[1], key="k" * 43).seat == 2


@pytest.mark.sqlite
def test_on_sqlite(tmp_path, released):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/companion.sqlite3").write_bytes(released.read_bytes())
    with Server(tmp_path) as server:
        check_all_is_there_and_the_rematch_undoes(server, released)


@pytest.mark.services
def test_on_postgresql(tmp_path, released, database_url):
    on_postgres, data = {"DATABASE_URL": database_url}, tmp_path / "data"
    succeeds("restore", released, "--data", data, **on_postgres)
    # A restore migrates the file, so the rows are put back in their old shape for PostgreSQL to do.
    subprocess.run(
        [sys.executable, "manage.py", "migrate", "tables", "0002", "--verbosity=0"],
        cwd=PROJECT,
        env=clean_environment(COMPANION_DATA=str(data), **on_postgres),
        check=True,
    )
    with Server(tmp_path, env=on_postgres) as server:
        check_all_is_there_and_the_rematch_undoes(server, released)
