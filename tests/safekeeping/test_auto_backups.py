"""Backups that make themselves, and a database that is lost and brought back."""

import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from companion.hosting import auto_backups, backup_files
from tests.cast import open_table
from tests.safekeeping.hosts import HostsBrowser
from tests.safekeeping.running import fails
from tests.server import Server, wait_until

pytestmark = pytest.mark.sqlite


def automatic(server):
    return sorted(server.data.glob("backups/auto-*"), key=lambda path: path.stem)


def test_one_is_made_on_starting_and_stopping_only_if_something_has_changed(tmp_path):
    with Server(tmp_path) as server:
        host = open_table("ghosts", server=server)
        server.kill()
        assert automatic(server) == []
        server.start()
        wait_until(lambda: automatic(server))
        server.stop()
        assert len(automatic(server)) == 1
        server.start()
        host.do("title_table", title="Thursdays")
    with closing(sqlite3.connect(automatic(server)[-1])) as newest:
        assert newest.execute("SELECT title FROM tables_table").fetchall() == [("Thursdays",)]
    assert len(automatic(server)) == 2


def test_one_is_tried_each_day_by_the_wall_clock(monkeypatch):
    hours, tried = [0], []

    class Laptop(threading.Event):
        """Wakes every ten hours, five times, and is then stopped."""

        def wait(self, timeout):
            hours[0] += 10
            return hours[0] > 50

    monkeypatch.setattr(auto_backups.time, "time", lambda: hours[0] * 3600)
    monkeypatch.setattr(auto_backups, "_try_to_back_up", lambda: tried.append(hours[0]))
    auto_backups._daily(Laptop())
    assert tried == [0, 30, 60]


def test_a_year_of_backups_is_thinned_but_keeps_the_one_from_before_a_loss(tmp_path):
    kept = []
    for day in range(0, 365, 3):
        made_at = datetime(2026, 1, 1) + timedelta(days=day)
        path = tmp_path / f"auto-{made_at:%Y%m%d-%H%M%S}.sqlite3"
        with closing(sqlite3.connect(path)) as file, file:
            file.execute("PRAGMA synchronous=OFF")
            file.execute("CREATE TABLE tables_table (code, salt, version, state)")
            rows = [(code, day) for code in ("KEPT", "LOST")[: 2 if day < 100 else 1]]
            file.executemany("INSERT INTO tables_table VALUES (?, '', ?, '')", rows)
        auto_backups.thin([backup_files.at(path), *kept])
        kept = [backup_files.at(path) for path in sorted(tmp_path.iterdir(), reverse=True)]
    days = [f"{backup.made_at:%m-%d}" for backup in kept]
    assert days[:10] == [f"12-{day:02}" for day in range(30, 0, -3)]
    assert days[10:] == [
        *("11-30", "10-31", "09-28", "08-29", "07-30", "06-30", "05-31", "04-28"),
        *("04-10", "03-29"),
    ]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A stopped server, which has backed its one table up."""
    with Server(tmp_path_factory.mktemp("played")) as server:
        host = open_table("gray-city", server=server)
    with closing(sqlite3.connect(server.data / "companion.sqlite3")) as live:
        live.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return server.data, host


@pytest.fixture
def stopped(played, tmp_path):
    server = Server(tmp_path)
    shutil.copytree(played[0], server.data)
    return server, type(played[1])(**vars(played[1]) | {"server": server})


def overwrite(file, at):
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(b"\xff" * (file.stat().st_size - at))


LOSSES = {
    "scrambled": (lambda file: overwrite(file, 0), "is damaged"),
    "half-scrambled": (
        lambda file: overwrite(file, file.stat().st_size // 8192 * 4096),
        "is damaged",
    ),
    "emptied": (lambda file: file.write_bytes(b""), "has been emptied"),
    "deleted": (lambda file: file.unlink(), "is missing"),
}


def test_a_database_that_is_lost_in_play_is_named_and_brought_back(stopped):
    server, host = stopped
    with server:
        browser = HostsBrowser(server)
        for number, (loss, (destroy, told)) in enumerate(LOSSES.items()):
            host.do("title_table", title="Since the backup")
            destroy(server.data / "companion.sqlite3")
            wait_until(lambda: server.http.get("/healthz").status_code == 503)
            assert told in server.http.get("/healthz").json()["error"]["message"], loss
            assert host.send("title_table", title="Lost").status_code in (200, 503)
            assert told in browser.get("/host/").text
            assert browser.send_form("backups").status_code == 503

            assert "is restored" in browser.restore_the_offered_backup().text, loss
            assert server.http.get("/healthz").status_code == 200
            assert host.document["title"] == ""
            host.do("rename_seat", name=f"Host {number}")


@pytest.mark.parametrize("loss", ["scrambled", "emptied"])
def test_a_start_on_a_lost_database_offers_the_newest_good_backup_or_says_why_not(stopped, loss):
    (server, host), (destroy, told) = stopped, LOSSES[loss]
    [good] = automatic(server)
    overwrite(shutil.copy(good, good.with_name("auto-20990101-000000.sqlite3")), 40_960)
    destroy(server.data / "companion.sqlite3")
    good.rename(aside := server.data / "aside")
    assert told in fails("serve", *server.place())
    aside.rename(good)

    server.start(health=503)
    try:
        assert told in server.output.read_text() and good.name in server.output.read_text()
        refusal = host.send("title_table", title="Lost")
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "damaged")
        assert told in server.http.get("/").text
        HostsBrowser(server).restore_the_offered_backup()
        host.do("title_table", title="Back")
    finally:
        server.__exit__()
