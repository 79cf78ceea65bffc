"""Three ways to play: one tap at a time, at a set pace, and as fast as the server goes."""

import asyncio
import math
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from benchmarks.servers import Server
from benchmarks.tables import Table
from benchmarks.wire import Failed

ROUNDS = 4
PATIENCE_SECONDS = 20
# Long enough for the server to go idle, as it does between a table's taps.
PAUSE_SECONDS = 0.01


@dataclass
class Figures:
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    megabytes: float = 0

    @property
    def p50(self) -> float:
        return 1000 * statistics.median(self.latencies)

    @property
    def p95(self) -> float:
        return 1000 * sorted(self.latencies)[math.ceil(0.95 * len(self.latencies)) - 1]

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu(self) -> float:
        """The server's milliseconds for each command."""
        return 1000 * self.cpu_seconds / len(self.latencies)

    async def tap(self, table: Table) -> bool:
        """False after an error, when the table is no longer where its script expects."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                self.latencies.append(await table.tap())
        except (Failed, OSError, EOFError) as error:
            print(f"A command failed: {error!r}", file=sys.stderr)
            self.errors += 1
            return False
        return True


Manner = Callable[[Figures, list[Table], float], Awaitable[None]]


async def play_in_turns(
    sides: Sequence[tuple[Server, list[Table]]], manner: Manner, seconds: float
) -> list[Figures]:
    """Each side plays for `seconds` in all, in rounds, so that all meet the same disturbances.

    Each first warms up for a fifth as long, of which only the errors count.
    """
    results = []
    for _, tables in sides:
        warm_up = Figures()
        await manner(warm_up, tables, time.perf_counter() + seconds / 5)
        results.append(Figures(errors=warm_up.errors))
    turns = list(zip(sides, results, strict=True))
    for _ in range(ROUNDS):
        for (server, tables), figures in turns:
            began, cpu = time.perf_counter(), server.cpu_seconds
            await manner(figures, tables, began + seconds / ROUNDS)
            figures.seconds += time.perf_counter() - began
            figures.cpu_seconds += server.cpu_seconds - cpu
            figures.megabytes = server.megabytes
        turns.reverse()
    if not all(figures.latencies for figures in results):
        raise Failed("No command got through.")
    return results


async def one_at_a_time(figures: Figures, tables: list[Table], until: float) -> None:
    while await figures.tap(tables[0]) and time.perf_counter() < until:
        await asyncio.sleep(PAUSE_SECONDS)


async def saturated(figures: Figures, tables: list[Table], until: float) -> None:
    async def keep_tapping(table: Table) -> None:
        while await figures.tap(table) and time.perf_counter() < until:
            pass

    await asyncio.gather(*map(keep_tapping, tables))


def paced(rate: float) -> Manner:
    """Taps come at random moments, whether or not the server has kept up."""

    async def manner(figures: Figures, tables: list[Table], until: float) -> None:
        # The same on every side, and different in every round.
        random = Random(len(figures.latencies))
        idle, due = list(tables), time.perf_counter()

        async def tap(table: Table) -> None:
            if await figures.tap(table):
                idle.append(table)

        async with asyncio.TaskGroup() as taps:
            while due < until:
                await asyncio.sleep(max(0, due - time.perf_counter()))
                if idle:
                    taps.create_task(tap(idle.pop(random.randrange(len(idle)))))
                due += random.expovariate(rate)

    return manner
