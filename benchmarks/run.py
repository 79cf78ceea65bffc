"""One run of the benchmark: its options, the servers that take part, and its results."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks import load, peer
from benchmarks.games import Game
from benchmarks.load import Figures, Manner
from benchmarks.servers import Server, companion
from benchmarks.tables import Table
from benchmarks.versions import CHECKOUT, Version


@dataclass(frozen=True)
class Contender:
    name: str
    serve: Callable[[], AbstractContextManager[Server]]
    # Opens a table on that port, and connects its six devices.
    seat_table: Callable[[int], Awaitable[Table]]


@dataclass(frozen=True)
class Workload:
    # The name of a class in `tables.py`.
    client: str
    open_game: Callable[[int], Awaitable[Game]]

    def on(self, version: Version, name: str) -> Contender:
        async def seat_table(port: int) -> Table:
            game = await self.open_game(port)
            table: Table = getattr(version.clients, self.client)(game)
            await table.sit_down(await game.version())
            return table

        return Contender(name, partial(companion, folder=version.folder), seat_table)


@dataclass
class Run:
    tables: int
    seconds: float
    peer_script: Path | None = None
    against: Version | None = None
    matches: int = 400
    # What, the target, the figure, and whether the target is met.
    targets: list[tuple[str, str, str, bool | None]] = field(default_factory=list)
    loads: dict[str, Figures] = field(default_factory=dict)
    # The same loads on the other commit.
    other_loads: dict[str, Figures] = field(default_factory=dict)

    def report(self, what: str, target: str, measured: str, is_met: bool | None) -> None:
        self.targets.append((what, target, measured, is_met))

    def peers(self, name: str) -> list[Contender]:
        """boardgame.io as it comes, and then synced to disk before it answers."""
        if (script := self.peer_script) is None:
            return []
        return [
            Contender(f"{name}, {label}", partial(peer.server, script, synced), peer.seat_table)
            for label, synced in (("boardgame.io", False), ("boardgame.io synced", True))
        ]

    async def play(
        self, name: str, workload: Workload, manner: Manner, peers: Sequence[Contender] = ()
    ) -> Figures:
        contenders = [workload.on(CHECKOUT, name), *peers]
        other = [workload.on(self.against, name)] if self.against else []
        measured = await self.side_by_side(contenders + other, manner)
        self.loads |= zip((it.name for it in contenders), measured, strict=False)
        if other:
            self.other_loads[name] = measured[-1]
        return self.loads[name]

    async def side_by_side(self, contenders: Sequence[Contender], manner: Manner) -> list[Figures]:
        """Each on a server of its own."""
        is_alone = manner is load.one_at_a_time
        count, seconds = (1, self.seconds / 2) if is_alone else (self.tables, self.seconds)
        with ExitStack() as stack:
            sides = []
            for contender in contenders:
                server = stack.enter_context(contender.serve())
                tables = [await contender.seat_table(server.port) for _ in range(count)]
                for table in tables:
                    stack.callback(table.leave)
                sides.append((server, tables))
            return await load.play_in_turns(sides, manner, seconds)
