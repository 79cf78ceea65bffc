"""This process's open sockets, by table. It wakes them when their table changes."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

from channels.layers import get_channel_layer

from sessions.engine.refusals import NotFound, Refusal
from sessions.live.db_threads import in_database, on_a_thread
from sessions.live.relay import Relay
from sessions.models import Table
from sessions.services import presence, snapshots
from sessions.services.saving import rows_saved, step_saved
from sessions.services.snapshots import Snapshot

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2


class Watcher(Protocol):
    seat_id: int

    def wake(self) -> None: ...


@dataclass
class Room:
    """The sockets of one table."""

    # The last committed snapshot, for them to send. None once the table is gone.
    snapshot: Snapshot | None
    watchers: set[Watcher] = field(default_factory=set)
    # Seats that are present by their requests alone.
    heard: set[int] = field(default_factory=set)
    reloading: asyncio.Lock = field(default_factory=asyncio.Lock)

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.wake()

    def is_behind(self, version: int) -> bool:
        return self.snapshot is not None and self.snapshot.position.version < version


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._relay: Relay | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        step_saved.connect(self._on_step_saved)
        rows_saved.connect(self._on_rows_saved)
        self._spawn(self._sweep())
        if layer := get_channel_layer():
            self._relay = Relay(layer, self._changed_elsewhere, self._count_seats)
            self._spawn(self._relay.run())

    def stop(self) -> None:
        step_saved.disconnect(self._on_step_saved)
        rows_saved.disconnect(self._on_rows_saved)
        self._loop = None
        for task in self._tasks:
            task.cancel()

    async def enter(self, snapshot: Snapshot, watcher: Watcher) -> Room:
        room = self._rooms.setdefault(snapshot.table_id, Room(snapshot))
        room.watchers.add(watcher)
        # Or the seat would still count as present for a while after this socket closes.
        room.heard.discard(watcher.seat_id)
        self._spawn(on_a_thread(presence.forget_requests, (snapshot.table_id, watcher.seat_id)))
        self._seats_changed(snapshot.table_id, room)
        # A command may have been saved since the socket read the table.
        await self._reload(room)
        watcher.wake()
        return room

    def leave(self, table_id: int, watcher: Watcher) -> None:
        if room := self._rooms.get(table_id):
            room.watchers.discard(watcher)
            self._seats_changed(table_id, room)
            if not room.watchers:
                del self._rooms[table_id]

    def _on_step_saved(self, snapshot: Snapshot, **_: Any) -> None:
        """Called from the thread that committed."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._changed_here, snapshot)

    def _on_rows_saved(self, table_id: int, **_: Any) -> None:
        if self._loop and (room := self._rooms.get(table_id)):
            self._loop.call_soon_threadsafe(lambda: self._spawn(self._reload(room)))

    def _changed_here(self, snapshot: Snapshot) -> None:
        if self._relay:
            self._relay.tell_version(snapshot.table_id, snapshot.position.version)
        room = self._rooms.get(snapshot.table_id)
        if room and room.is_behind(snapshot.position.version):
            room.snapshot = snapshot
            room.wake()

    def _changed_elsewhere(self, table_id: int, version: int) -> None:
        if (room := self._rooms.get(table_id)) and room.is_behind(version):
            self._spawn(self._reload(room, version))

    def _seats_changed(self, table_id: int, room: Room) -> None:
        if self._relay:
            self._relay.tell_seats(table_id, sorted({each.seat_id for each in room.watchers}))
        self._count_seats(table_id)

    def _count_seats(self, table_id: int) -> None:
        seats = self._relay.seats_elsewhere(table_id) if self._relay else set()
        if room := self._rooms.get(table_id):
            seats |= {watcher.seat_id for watcher in room.watchers}
            room.wake()
        presence.set_seats_here(table_id, seats)

    async def _sweep(self) -> None:
        """Finds unannounced changes: `mark_changed()`, a restore, a deletion, a lost message."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self._count_requests()
                await self._reload_stale_rooms()
            except Refusal:
                pass  # The database is down, which is already logged.
            except Exception:
                logger.exception("The tables could not be checked for changes")

    async def _count_requests(self) -> None:
        without_socket = [
            (table_id, seat.id)
            for table_id, room in self._rooms.items()
            for seat in (room.snapshot.position.party.players if room.snapshot else ())
            if seat.id not in presence.seats_here(table_id)
        ]
        heard = defaultdict(set)
        for table_id, seat_id in await on_a_thread(presence.lately_heard, without_socket):
            heard[table_id].add(seat_id)
        for table_id, room in self._rooms.items():
            if room.heard != heard[table_id]:
                room.heard = heard[table_id]
                room.wake()

    async def _reload_stale_rooms(self) -> None:
        rooms = {table_id: (room, room.snapshot) for table_id, room in self._rooms.items()}
        stamps = await in_database(_stamps, list(rooms)) if rooms else {}
        for table_id, (room, held) in rooms.items():
            if held and room.snapshot is held and held.stamp != stamps.get(table_id):
                self._spawn(self._reload(room))

    async def _reload(self, room: Room, version: int | None = None) -> None:
        """Does nothing if the room reaches `version` while this waits for the lock."""
        async with room.reloading:
            while (held := room.snapshot) and (version is None or room.is_behind(version)):
                try:
                    fresh = await in_database(snapshots.current, held.code)
                except NotFound:
                    fresh = None
                except Refusal:
                    return  # The database is down. The sweep will try again.
                # If the room changed meanwhile, either may be the newer, so read again.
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


def _stamps(table_ids: list[int]) -> dict[int, str]:
    return dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "stamp"))


hub = Hub()
