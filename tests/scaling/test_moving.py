"""Backups on PostgreSQL, and moving there from SQLite and back."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import psycopg
import pytest

from tests.cast import open_table
from tests.safekeeping.hosts import HostsBrowser
from tests.safekeeping.photos import photo
from tests.safekeeping.running import fails, succeeds
from tests.scaling.watching import shown
from tests.server import PROJECT, Server, clean_environment
from tests.sessions.evening import Evening

pytestmark = pytest.mark.services


def seen_by(*players):
    return [(player.document, player.log) for player in players]


def test_an_installation_moves_to_postgresql_and_back(tmp_path, database_url):
    on_postgres = {"DATABASE_URL": database_url}
    with Server(tmp_path) as server:
        evening, ghosts = Evening(server), open_table("ghosts", server=server)
        evening.mc.do("mc_notes", text="Le héron sait 🐾")
        evening.ana.do("draw", points="1,1 20,30")
        key = evening.mc.call("POST", "/pictures", photo()).json()["picture"]
        picture = evening.mc.call("GET", f"/pictures/{key}").content
        evening.ana.do("toss", cat=evening.kite, coins=2)
        evening.ben.do("adjust", cat=evening.moxie, pool=3)
        players, pool = (evening.mc, evening.ana, evening.ben, ghosts), evening.pool(evening.moxie)
        before = seen_by(*players)

    succeeds("restore", server.data / "companion.sqlite3", "--data", server.data, **on_postgres)
    with Server(tmp_path, env=on_postgres) as server:
        assert "kept in PostgreSQL" in server.output.read_text()
        players = [replace(player, server=server) for player in players]
        assert seen_by(*players) == before
        players[2].do("undo")
        assert players[0].view["cats"][1]["pool"] == pool - 3
        players.append(open_table("ghosts", server=server))
        before = seen_by(*players)
        succeeds("backup", tmp_path / "back.sqlite3", "--data", server.data, **on_postgres)

    succeeds("restore", tmp_path / "back.sqlite3", "--data", server.data)
    with Server(tmp_path) as server:
        assert seen_by(*(replace(player, server=server) for player in players)) == before
        assert replace(evening.mc, server=server).call("GET", f"/pictures/{key}").content == picture


def test_a_restore_reaches_open_phones_and_saves_what_it_replaces(tmp_path, migrated_url):
    with Server(tmp_path, env={"DATABASE_URL": migrated_url}) as server:
        evening, place = Evening(server), ("--data", server.data)
        before = evening.ana.document
        succeeds("backup", tmp_path / "early.sqlite3", *place, **server.env)
        evening.ana.do("adjust", cat=evening.kite, pool=5)
        later = evening.ana.document
        with evening.ana.socket() as socket:
            assert shown(socket, 1) == later
            succeeds("restore", tmp_path / "early.sqlite3", *place, **server.env)
            assert shown(socket, 1) == before
            (replaced,) = (server.data / "backups").glob("before-restore-*")
            succeeds("restore", replaced, *place, **server.env)
            assert shown(socket, 1) == later


def test_an_older_database_is_saved_in_its_old_shape_before_it_is_migrated(tmp_path, migrated_url):
    with Server(tmp_path, env={"DATABASE_URL": migrated_url}) as server:
        host = open_table("ghosts", server=server)
    subprocess.run(
        [sys.executable, "manage.py", "migrate", "tables", "0001", "--verbosity=0"],
        cwd=PROJECT,
        env=clean_environment(COMPANION_DATA=str(server.data), **server.env),
        check=True,
    )
    with Server(tmp_path, env=server.env) as server:
        assert replace(host, server=server).document["code"] == host.code
    (saved,) = (server.data / "backups").glob("before-migration-*")
    with closing(sqlite3.connect(saved)) as backup:
        assert backup.execute("SELECT code FROM tables_table").fetchall() == [(host.code,)]
        steps = backup.execute("SELECT name FROM django_migrations WHERE app = 'tables'").fetchall()
        assert steps == [("0001_initial",)]


def test_a_new_database_never_replaces_a_backup_with_tables(tmp_path, database_url):
    nightly = tmp_path / "nightly.sqlite3"
    with Server(tmp_path) as server:
        open_table("ghosts", server=server)
        succeeds("backup", nightly, "--data", server.data, **server.env)
    good = nightly.read_bytes()
    with Server(tmp_path, env={"DATABASE_URL": database_url}) as server:
        told = fails("backup", nightly, "--data", server.data, **server.env)
    assert "no tables in PostgreSQL" in told and nightly.read_bytes() == good


def test_an_empty_database_has_nothing_to_back_up(tmp_path, database_url):
    assert "no tables in PostgreSQL" in fails(
        "backup", "--data", tmp_path, DATABASE_URL=database_url
    )


def test_postgresql_is_backed_up_by_itself_and_restored_on_the_hosts_page(tmp_path, migrated_url):
    variables = {"DATABASE_URL": migrated_url, "COMPANION_AUTO_BACKUPS": "on"}
    with Server(tmp_path, env=variables) as server:
        host = open_table("gray-city", server=server)
        server.stop()
        server.env["COMPANION_AUTO_BACKUPS"] = "off"
        server.start()
        with psycopg.connect(migrated_url) as database:
            database.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        assert "emptied" in server.http.get("/healthz").json()["error"]["message"]
        HostsBrowser(server).restore_the_offered_backup()
        host.do("title_table", title="Back")
