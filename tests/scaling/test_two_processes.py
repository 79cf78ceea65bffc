"""Two servers that share one PostgreSQL and one Redis."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import count

import httpx
import psutil
import pytest

from tests.scaling.watching import shown, until_here
from tests.server import Server, wait_until
from tests.sessions.evening import Evening

pytestmark = pytest.mark.services

# Here only Redis can bring the news, where the sweep would hide its failing.
WITHOUT_SWEEP = """
from companion.cli import main, serve
def sweepless(*arguments, real=serve.serve):
    from sessions.live import hub
    hub.SWEEP_SECONDS = 3600
    real(*arguments)
serve.serve = sweepless
main()
"""

on_an_empty_database = pytest.mark.parametrize("shared", ["database_url"], indirect=True)


@pytest.fixture
def shared(request, redis):
    url = request.getfixturevalue(getattr(request, "param", "migrated_url"))
    return {"DATABASE_URL": url, "REDIS_URL": redis.url, "COMPANION_RATE_GUESSES": "4/day"}


@pytest.fixture
def pair(shared, tmp_path_factory):
    """Started together. Only the first sweeps."""
    first = Server(tmp_path_factory.mktemp("first"), env=shared)
    command = [sys.executable, "-c", WITHOUT_SWEEP, "serve"]
    second = Server(
        tmp_path_factory.mktemp("second"), command=command, env=shared, from_nothing=False
    )
    for server in (first, second):
        server.lay_out_data()
    with ThreadPoolExecutor() as threads:
        list(threads.map(Server.start, (first, second)))
    yield first, second
    for server in (first, second):
        server.stop()
    for server in (first, second):
        assert "Traceback" not in server.output.read_text(), server.output.read_text()


@pytest.fixture
def evening(pair):
    """The MC and Ana are on the first process, and Ben on the second."""
    evening = Evening(pair[0])
    evening.ben.server = pair[1]
    return evening


def add_coin(player, cat):
    response = player.send("adjust", cat=cat, pool=1)
    assert response.status_code == 200, response.text
    return response.json()["version"]


@on_an_empty_database
def test_phones_on_different_processes_see_each_other(evening):
    ana, ben = evening.ana, evening.ben
    with ben.page_socket() as bens:
        with ana.page_socket() as anas:
            until_here(anas, [ana.seat, ben.seat])
            until_here(bens, [ana.seat, ben.seat])
            assert "Kite" in shown(bens, add_coin(ana, evening.kite))["html"]
            assert "Moxie" in shown(anas, add_coin(ben, evening.moxie))["html"]
        until_here(bens, [ben.seat])
        wait_until(lambda: ana.call("GET", "/presence").json() == {"here": [ben.seat]})


def test_racing_commands_stay_exact(evening, pair):
    before, pool = evening.mc.document["version"], evening.pool(evening.kite)

    def send(number):
        """Each of 40 intentions goes to both processes."""
        body = {"id": f"coin-{number // 2}", "type": "adjust", "cat": evening.kite, "pool": 1}
        return replace(evening.ana, server=pair[number % 2]).call("POST", "/commands", body)

    with ThreadPoolExecutor(8) as threads:
        assert {response.status_code for response in threads.map(send, range(80))} == {200}
    for server in pair:
        document = replace(evening.mc, server=server).document
        assert document["version"] == before + 40
        assert document["view"]["cats"][0]["pool"] == pool + 40


def test_killing_one_process_loses_nothing_and_its_phones_show_as_away(evening, pair):
    ana, ben, pool = evening.ana, evening.ben, evening.pool(evening.moxie)
    answered = []

    def coin(number):
        return {"id": f"coin-{number}", "type": "adjust", "cat": evening.moxie, "pool": 1}

    def tap_until_it_dies():
        with suppress(httpx.TransportError):
            for number in count():
                assert ben.call("POST", "/commands", coin(number)).status_code == 200
                answered.append(number)
        return len(answered)

    with ana.page_socket() as anas, ben.socket(), ThreadPoolExecutor() as threads:
        until_here(anas, [ana.seat, ben.seat])
        tapping = threads.submit(tap_until_it_dies)
        wait_until(lambda: len(answered) >= 10)
        pair[1].kill()
        again = replace(ben, server=pair[0]).call("POST", "/commands", coin(tapping.result()))
        assert again.status_code == 200
        assert evening.pool(evening.moxie) == pool + len(answered) + 1
        until_here(anas, [ana.seat])


def test_play_goes_on_without_redis_and_screens_catch_up_after_it_restarts(evening, pair, redis):
    ana, ben = evening.ana, evening.ben
    with ana.page_socket() as anas, ben.page_socket() as bens:
        until_here(anas, [ana.seat, ben.seat])
        redis.stop()
        shown(anas, add_coin(ben, evening.moxie))
        wait_until(lambda: ana.call("GET", "/presence").json() == {"here": [ana.seat]})
        wait_until(lambda: ben.call("GET", "/presence").json() == {"here": [ben.seat]})
        redis.start()
        for player in (ana, ben):
            wait_until(lambda p=player: len(p.call("GET", "/presence").json()["here"]) == 2)
        shown(bens, add_coin(ana, evening.kite))
    assert pair[0].output.read_text().count("Redis is lost") == 1


def test_a_redis_that_hangs_holds_up_no_command(evening, redis):
    with evening.ana.socket() as anas:
        redis.process.send_signal(signal.SIGSTOP)
        try:
            shown(anas, add_coin(evening.ben, evening.moxie))
        finally:
            redis.process.send_signal(signal.SIGCONT)


def test_rates_count_across_processes_and_still_count_without_redis(pair, redis):
    def guess(server, number):
        return server.http.get(f"/api/v1/tables/WRONG{number}").status_code

    assert [guess(pair[number % 2], number) for number in range(6)] == [404] * 4 + [429] * 2
    redis.stop()
    assert [guess(pair[0], number) for number in range(5)] == [404] * 4 + [429]


def test_commands_wait_out_a_restart_of_postgresql(evening, pair, postgres):
    ana, pool = evening.ana, evening.pool(evening.kite)
    with evening.ben.socket() as bens:
        postgres.stop()
        try:
            refused = ana.send("adjust", cat=evening.kite, pool=1)
            assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")
            assert pair[0].http.get("/healthz").status_code == 503
        finally:
            postgres.start()
        # More than there are threads, each of which had a connection.
        versions = [add_coin(ana, evening.kite) for _ in range(15)]
        assert shown(bens, versions[-1])["view"]["cats"][0]["pool"] == pool + 15


def test_workers_share_a_port_and_a_dead_one_is_replaced(shared, tmp_path):
    with Server(tmp_path, arguments=["--workers", "2"], env=shared) as server:

        def workers():
            children = psutil.Process(server.process.pid).children()
            living = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
            return {child for child in living if "--multiprocessing-fork" in child.cmdline()}

        evening = Evening(server)
        pool, first = evening.pool(evening.kite), workers()
        assert len(first) == 2
        server.http.headers["Connection"] = "close"
        add_coin(evening.ana, evening.kite)
        for worker in first:
            worker.kill()
        psutil.wait_procs(first, 30)
        add_coin(evening.ana, evening.kite)
        assert evening.pool(evening.kite) == pool + 2
        last = wait_until(lambda: len(found := workers()) == 2 and found)
    assert not any(worker.is_running() for worker in last)
