"""What is measured, and against which target."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks import games, load, long_log, peer, phone, start_up
from benchmarks.load import Figures, Manner
from benchmarks.servers import Server, companion
from benchmarks.tables import ApiByHttp, ApiBySocket, OurTable, Pages, Table

PACE = 40
NO_PEER = "needs `--peer`"

Seating = Callable[[int], Awaitable[Table]]


def _seating(door: type[OurTable], open_game: Callable[[int], Awaitable[games.Game]]) -> Seating:
    async def seat_table(port: int) -> Table:
        game = await open_game(port)
        table = door(game)
        await table.sit_down(await game.version())
        return table

    return seat_table


CITY_PAGES = _seating(Pages, games.gray_city)
CAMPAIGN_PAGES = _seating(Pages, partial(games.gray_city, campaign=games.FIFTIETH_EVENING))
BY_SOCKET = _seating(ApiBySocket, games.ghost_and_catsle)
BY_HTTP = _seating(ApiByHttp, games.ghost_and_catsle)


@dataclass
class Run:
    tables: int
    seconds: float
    peer_script: Path | None
    # What, the target, the figure, and whether the target is met.
    targets: list[tuple[str, str, str, bool | None]] = field(default_factory=list)
    loads: dict[str, Figures] = field(default_factory=dict)

    def report(self, what: str, target: str, measured: str, is_met: bool | None) -> None:
        self.targets.append((what, target, measured, is_met))

    async def play(
        self,
        name: str,
        seating: Seating,
        manner: Manner,
        serve: Callable[[], AbstractContextManager[Server]] = companion,
    ) -> Figures:
        """On a server of its own."""
        is_alone = manner is load.one_at_a_time
        with serve() as server:
            tables = [await seating(server.port) for _ in range(1 if is_alone else self.tables)]
            seconds = self.seconds / 2 if is_alone else self.seconds
            self.loads[name] = await load.play(server, tables, manner, seconds)
            for table in tables:
                table.leave()
        return self.loads[name]

    async def against_peer(self, name: str, manner: Manner) -> tuple[Figures, Figures | None]:
        """Commands by socket are compared, since that is how boardgame.io takes its moves."""
        ours = await self.play(f"{name}, API by socket", BY_SOCKET, manner)
        await self.play(f"{name}, API by HTTP", BY_HTTP, manner)
        if self.peer_script is None:
            return ours, None
        serve = partial(peer.server, self.peer_script)
        return ours, await self.play(f"{name}, boardgame.io", peer.seat_table, manner, serve)


async def tap(run: Run) -> None:
    marked, counted = await phone.taps(max(2, round(3 * run.seconds)))
    measured = f"p50 {marked.p50:.0f} ms, p95 {marked.p95:.0f} ms"
    measured += f"; the new count follows at p50 {counted.p50:.0f} ms"
    run.report("a tap shows on a slow phone", "under 50 ms", measured, marked.p95 < 50)


async def pages(run: Run) -> None:
    for evening, seating in (("first", CITY_PAGES), ("fiftieth", CAMPAIGN_PAGES)):
        name = f"one table, Gray City pages, {evening} evening"
        figures = await run.play(name, seating, load.one_at_a_time)
        is_met = figures.p95 < 30 and not figures.errors
        run.report(name, "p95 under 30 ms", f"{figures.p95:.1f} ms", is_met)


async def api(run: Run) -> None:
    ours, theirs = await run.against_peer("one table", load.one_at_a_time)
    measured, is_met = NO_PEER, None
    if theirs:
        measured = f"{ours.p50 / theirs.p50:.2f}x"
        is_met = ours.p50 <= theirs.p50 and not ours.errors
    run.report("one table, API, against boardgame.io", "p50 at most 1.0x", measured, is_met)


async def convention(run: Run) -> None:
    for door, seating in (("Gray City pages", CITY_PAGES), ("API by HTTP", BY_HTTP)):
        name = f"{run.tables} tables at {PACE} commands a second, {door}"
        figures = await run.play(name, seating, load.paced(PACE))
        measured = f"{figures.p95:.0f} ms, {figures.errors} errors, {figures.megabytes:.0f} MB"
        is_met = figures.p95 < 75 and not figures.errors and figures.megabytes < 250
        run.report(name, "p95 under 75 ms, no errors, under 250 MB", measured, is_met)


async def saturated(run: Run) -> None:
    name = f"{run.tables} saturated tables"
    await run.play(f"{name}, Gray City pages", CITY_PAGES, load.saturated)
    ours, theirs = await run.against_peer(name, load.saturated)
    measured, is_met = NO_PEER, None
    if theirs:
        measured = f"{ours.rate / theirs.rate:.2f}x, {ours.errors} errors"
        is_met = ours.rate >= theirs.rate / 2 and not ours.errors
    target = "at least 0.5x its commands a second, no errors"
    run.report(f"{name}, API, against boardgame.io", target, measured, is_met)


async def log(run: Run) -> None:
    times = await long_log.measure(run.seconds / 2)
    measured = ", ".join(
        f"{deed} {long / short:.2f}x ({long:.1f} ms)" for deed, (short, long) in times.items()
    )
    is_met = all(long <= 1.2 * short for short, long in times.values())
    run.report("50,000 log entries against 500", "at most 1.2x", measured, is_met)


async def visit(run: Run) -> None:
    first, later = await phone.visits()
    run.report(
        "first visit to a sheet, compressed",
        "under 100 KB; no asset fetched again",
        f"{first.kilobytes:.0f} KB; then {later.assets} of {first.assets} assets",
        first.kilobytes < 100 and not later.assets,
    )


async def start(run: Run) -> None:
    first, later = start_up.measure()
    measured = f"{first:.2f} s the first time, then {later:.2f} s"
    what = "an installed `companion serve` to its first page"
    run.report(what, "under 2 s", measured, max(first, later) < 2)


ROWS = {row.__name__: row for row in (tap, pages, api, convention, saturated, log, visit, start)}
