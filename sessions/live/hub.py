"""This process's open sockets, table by table, and the news that wakes them."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

from channels.layers import get_channel_layer

from sessions import snapshots
from sessions.engine.refusals import NotFound
from sessions.live.database import in_database
from sessions.models import Table
from sessions.snapshots import Snapshot

logger = logging.getLogger(__name__)

NEWS_GROUP = "tables"
SWEEP_SECONDS = 2


class Watcher(Protocol):
    seat_id: int

    def wake(self) -> None: ...


@dataclass
class Room:
    # None once the table is gone.
    snapshot: Snapshot | None
    watchers: set[Watcher] = field(default_factory=set)
    # Replaced whole, never changed, so that other threads can read it.
    here: tuple[int, ...] = ()

    def wake(self) -> None:
        self.here = tuple(sorted({watcher.seat_id for watcher in self.watchers}))
        for watcher in self.watchers:
            watcher.wake()


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._spawn(self._listen())
        self._spawn(self._sweep())

    def stop(self) -> None:
        self._loop = None
        for task in self._tasks:
            task.cancel()

    async def enter(self, snapshot: Snapshot, watcher: Watcher) -> Room:
        room = self._rooms.setdefault(snapshot.table_id, Room(snapshot))
        room.watchers.add(watcher)
        # A command may have landed before the room was there to hear of it.
        await self._reload(room)
        room.wake()
        return room

    def leave(self, table_id: int, watcher: Watcher) -> None:
        if room := self._rooms.get(table_id):
            room.watchers.discard(watcher)
            room.wake()
            if not room.watchers:
                del self._rooms[table_id]

    def here(self, table_id: int) -> list[int]:
        room = self._rooms.get(table_id)
        return list(room.here) if room else []

    def announce(self, snapshot: Snapshot) -> None:
        """Called after a commit, from any thread."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._changed_here, snapshot)

    def _changed_here(self, snapshot: Snapshot) -> None:
        version = snapshot.position.version
        room = self._rooms.get(snapshot.table_id)
        if room and room.snapshot and version > room.snapshot.position.version:
            room.snapshot = snapshot
            room.wake()
        news = {"type": "table.changed", "table": snapshot.table_id, "version": version}
        self._spawn(_layer().group_send(NEWS_GROUP, news))

    async def _listen(self) -> None:
        """Hears of commands that other processes took."""
        layer = _layer()
        channel = await layer.new_channel()
        await layer.group_add(NEWS_GROUP, channel)
        while True:
            news = await layer.receive(channel)
            room = self._rooms.get(news["table"])
            if room and room.snapshot and news["version"] > room.snapshot.position.version:
                self._spawn(self._reload(room))

    async def _sweep(self) -> None:
        """Catches what no news told of: a lost message, a restored backup, a deleted table."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            if self._rooms:
                self._spawn(self._reload_stale_rooms())

    async def _reload_stale_rooms(self) -> None:
        rooms = {table_id: (room, room.snapshot) for table_id, room in self._rooms.items()}
        stamps = await in_database(_stamps, list(rooms))
        for table_id, (room, held) in rooms.items():
            if held and room.snapshot is held and held.stamp != stamps.get(table_id):
                await self._reload(room)

    async def _reload(self, room: Room) -> None:
        while held := room.snapshot:
            try:
                fresh = await in_database(snapshots.current, held.code)
            except NotFound:
                fresh = None
            # If news came meanwhile, there is no telling which of the two is newer.
            if room.snapshot is held:
                if fresh is None or fresh.stamp != held.stamp:
                    room.snapshot = fresh
                    room.wake()
                return

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A live update failed", exc_info=error)


def _layer() -> Any:
    return get_channel_layer()


def _stamps(table_ids: list[int]) -> dict[int, str]:
    return dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "stamp"))


hub = Hub()
