import itertools
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import httpx
import psutil
import pytest
from django.db import connection

from sessions.models import Table
from tests.games.examples import EXAMPLES, random_turn, seat_party
from tests.safekeeping.tables import any_party, exported, send_file, whole_log
from tests.server import wait_until

pytestmark = pytest.mark.sqlite


class RetryingTable:
    """Plays one table, sending each command again until it is answered."""

    def __init__(self, slug, server):
        self.slug = slug
        self.players, _ = seat_party(slug, EXAMPLES[slug].SETTINGS[0], server)
        self.first_version = self.players[0].document["version"]
        self.answered = []
        self.cut_off = 0

    def play(self, over):
        random = Random(self.slug)
        for number in itertools.count():
            if over.is_set():
                return
            turn = self.persist(random_turn, self.slug, self.players, random)
            if number % 3 == 0:
                turn.command = {"type": "rename_seat", "name": f"Number {number}"}
            response = self.persist(turn.send, id=f"order-{number}")
            assert response.status_code < 500
            if response.status_code == 200:
                self.answered.append((f"order-{number}", turn, response.json()))

    def persist(self, work, *arguments, **options):
        def attempt():
            try:
                return work(*arguments, **options)
            except httpx.TransportError as error:
                self.cut_off += not isinstance(error, httpx.ConnectError)

        return wait_until(attempt, 300)


@pytest.mark.parametrize("kills", [5, pytest.param(20, marks=pytest.mark.thorough)])
def test_every_answered_command_is_there_once_after_the_server_is_killed(own_server, kills):
    tables = [RetryingTable(slug, own_server) for slug in [*EXAMPLES, *EXAMPLES]]
    over = threading.Event()

    def answers():
        return sum(len(table.answered) for table in tables)

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(table.play, over) for table in tables]
        try:
            for _ in range(kills):
                enough = answers() + 10
                wait_until(lambda enough=enough: answers() >= enough, 120)
                own_server.kill()
                own_server.start()
        finally:
            over.set()
        for each in playing:
            each.result()
    assert sum(table.cut_off for table in tables) >= kills

    own_server.kill()
    own_server.start()
    with closing(sqlite3.connect(own_server.data / "companion.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for table in tables:
            logged = database.execute(
                "SELECT entry.version, type FROM tables_logentry entry JOIN tables_table at "
                "ON at.id = table_id WHERE code = ? AND entry.version > ? ORDER BY entry.version",
                (table.players[0].code, table.first_version),
            )
            told = [(answer["version"], turn.command["type"]) for _, turn, answer in table.answered]
            assert logged.fetchall() == told
            assert [version for version, _ in told] == list(
                range(table.first_version + 1, table.first_version + 1 + len(told))
            )
            for order_id, turn, answer in table.answered:
                assert turn.send(id=order_id).json()["result"] == answer["result"]
            _, last, answer = table.answered[-1]
            assert last.player.document | {"result": answer["result"]} == answer


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on file size")
def test_a_full_disk_gives_a_clear_refusal_and_no_half_made_change(own_server):
    (host, ana, _), _ = any_party(own_server)
    file, process = exported(host), psutil.Process(own_server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    # As in play, an open socket keeps the database's own files in place.
    with ana.socket():
        process.rlimit(psutil.RLIMIT_FSIZE, (100_000, roomy[1]))
        for number in range(1000):
            before = host.document, whole_log(host)
            response = host.send("rename_seat", id=f"n{number}", name=f"Number {number}")
            if response.status_code != 200:
                break
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, roomy[1]))
        others = [host.call("POST", "/seats", {"name": "Cy"}), send_file(file, own_server)]
        for refused in (response, *others):
            assert refused.status_code == 507
            assert "disk is full" in refused.json()["error"]["message"]
        assert (host.document, whole_log(host)) == before

        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        host.do("rename_seat", id=f"n{number}", name=f"Number {number}")
    own_server.kill()
    own_server.start()
    assert whole_log(host)[1:] == before[1]


@pytest.mark.django_db(transaction=True)
def test_an_import_that_fills_the_database_halfway_leaves_nothing():
    file = exported(any_party()[0][0])
    file |= {"version": 5000, "log": [file["log"][0] | {"version": n} for n in range(1, 5001)]}
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        (pages,) = cursor.execute("PRAGMA page_count").fetchone()
        cursor.execute(f"PRAGMA max_page_count = {pages + 20}")
        try:
            assert send_file(file).json()["error"]["code"] == "no_room"
        finally:
            cursor.execute("PRAGMA max_page_count = 1000000000")
    assert Table.objects.count() == 1
    assert send_file(file).status_code == 201
