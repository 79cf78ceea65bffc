"""The process in which the computer thinks, and what the server does when that fails."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from sessions.live import computer
from sessions.live.thinker import ANSWER_SECONDS, NoAnswer, Thinker
from tests.sessions.thoughts import Answers, Exits, Fails, Hangs, Prints


def run(work):
    """On a thread, since after a browser test the main one already has an event loop."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, work).result()


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.stop()


def test_a_print_or_a_fault_in_a_game_leaves_the_process_working(thinker):
    async def turns():
        first = await thinker.think(Prints())
        with pytest.raises(NoAnswer, match="OSError: no move"):
            await thinker.think(Fails())
        assert await thinker.think(Answers()) == first

    run(turns())


def test_a_process_that_hangs_or_exits_is_replaced(thinker):
    async def turns():
        thinker.answer_seconds = 0.05
        with pytest.raises(NoAnswer, match="too long"):
            await thinker.think(Hangs())
        thinker.answer_seconds = ANSWER_SECONDS
        with pytest.raises(NoAnswer, match="ended"):
            await thinker.think(Exits())
        assert "process" in await thinker.think(Answers())

    run(turns())


def test_stopping_does_not_wait_for_the_answer(thinker):
    async def turns():
        thinking = asyncio.create_task(thinker.think(Hangs()))
        await asyncio.sleep(0)
        thinker.stop()
        with pytest.raises(NoAnswer, match="ended"):
            await thinking

    run(turns())


def test_an_idle_process_ends(thinker):
    async def turns():
        thinker.idle_seconds = 0
        first = await thinker.think(Answers())
        await asyncio.sleep(0.01)
        assert await thinker.think(Answers()) != first

    run(turns())


def test_a_turn_that_fails_is_not_tried_again_at_each_sweep(monkeypatch):
    tried, sweeps = [], []

    async def in_database(work, *arguments):
        return [] if work is computer.computer.find_waiting else Fails()

    async def think(self, turn):
        tried.append(turn)
        raise NoAnswer("no move")

    def find_waiting_in_cache(idle):
        sweeps.append(idle)
        return ["TABLE"], idle

    monkeypatch.setattr(computer, "SWEEP_SECONDS", 0)
    monkeypatch.setattr(computer, "in_database", in_database)
    monkeypatch.setattr(computer.computer, "find_waiting_in_cache", find_waiting_in_cache)
    monkeypatch.setattr(Thinker, "think", think)

    async def serve():
        players = computer.ComputerPlayers()
        players.start()
        while len(sweeps) < 5:
            await asyncio.sleep(0)
        players.stop()

    run(serve())
    assert len(tried) == 1
