"""What server processes tell each other over the channel layer: new versions, and who is here.

Play does not depend on it. Without Redis, the hub's sweep brings screens up to date.
"""

# Not translated: its words go to the server's log.

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sessions.services.tokens import new_stamp

logger = logging.getLogger(__name__)

GROUP = "tables"
HEARTBEAT_SECONDS = 2
# A process that has been silent for this long counts as dead, and its seats as offline.
SILENCE_SECONDS = 4 * HEARTBEAT_SECONDS
RETRY_SECONDS = 1

Seats = dict[int, list[int]]


@dataclass
class Process:
    heard_at: float = 0
    seats: Seats = field(default_factory=dict)


class Relay:
    def __init__(
        self, layer: Any, on_version: Callable[[int, int], None], on_seats: Callable[[int], None]
    ) -> None:
        self._layer, self._on_version, self._on_seats = layer, on_version, on_seats
        self._name = new_stamp()
        self._others: dict[str, Process] = {}
        self._seats: Seats = {}
        # Not yet sent. Changes that queue up go in one message.
        self._new_versions: dict[int, int] = {}
        self._new_seats: Seats = {}
        self._has_news = asyncio.Event()
        self._is_disconnected = False

    def tell_version(self, table_id: int, version: int) -> None:
        self._new_versions[table_id] = max(version, self._new_versions.get(table_id, 0))
        self._has_news.set()

    def tell_seats(self, table_id: int, seats: list[int]) -> None:
        self._seats[table_id] = self._new_seats[table_id] = seats
        if not seats:
            del self._seats[table_id]
        self._has_news.set()

    def seats_elsewhere(self, table_id: int) -> set[int]:
        return {seat for other in self._others.values() for seat in other.seats.get(table_id, ())}

    async def run(self) -> None:
        while True:
            try:
                await self._connect_and_run()
            except* Exception as faults:
                if not self._is_disconnected:
                    cause = str(faults.exceptions[0]) or "No answer."
                    logger.warning("Redis is lost. Play goes on, more slowly. %s", cause)
                self._is_disconnected = True
            with suppress(Exception):
                await asyncio.wait_for(self._layer.flush(), SILENCE_SECONDS)
            self._drop_silent_processes()
            await asyncio.sleep(RETRY_SECONDS)

    async def _connect_and_run(self) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            channel = await self._layer.new_channel()
            await self._layer.group_add(GROUP, channel)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen(channel))
            group.create_task(self._send_news())

    async def _send_news(self) -> None:
        heartbeat_at = 0.0
        while True:
            if is_heartbeat := time.monotonic() >= heartbeat_at:
                heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
                self._drop_silent_processes()
            news = {
                "type": "tables.news",
                "from": self._name,
                "versions": list(self._new_versions.items()),
                "seats": list((self._seats if is_heartbeat else self._new_seats).items()),
                "all_seats": is_heartbeat,
            }
            self._new_versions, self._new_seats = {}, {}
            self._has_news.clear()
            await self._layer.group_send(GROUP, news)
            with suppress(TimeoutError):
                async with asyncio.timeout(heartbeat_at - time.monotonic()):
                    await self._has_news.wait()

    async def _listen(self, channel: str) -> None:
        while True:
            # A process receives its own heartbeat too, so silence means a lost connection.
            async with asyncio.timeout(SILENCE_SECONDS):
                news = await self._layer.receive(channel)
            if self._is_disconnected:
                logger.warning("Redis is back.")
                self._is_disconnected = False
            if news["from"] != self._name:
                self._apply_news(news)

    def _apply_news(self, news: dict[str, Any]) -> None:
        other = self._others.setdefault(news["from"], Process())
        other.heard_at = time.monotonic()
        told, before = dict(news["seats"]), other.seats
        other.seats = told if news["all_seats"] else before | told
        for table_id in before | told if news["all_seats"] else told:
            if before.get(table_id) != told.get(table_id):
                self._on_seats(table_id)
        for table_id, version in news["versions"]:
            self._on_version(table_id, version)

    def _drop_silent_processes(self) -> None:
        for name, other in list(self._others.items()):
            if time.monotonic() - other.heard_at > SILENCE_SECONDS:
                del self._others[name]
                for table_id in other.seats:
                    self._on_seats(table_id)
