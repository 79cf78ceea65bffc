"""What the page's socket and the API's socket share."""

import asyncio
import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation
from pydantic_core import to_json

from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import NoSeat, NotFound, Refusal
from sessions.live.db_threads import in_database
from sessions.live.hub import Room, hub
from sessions.services import presence, snapshots
from sessions.services.db_errors import refusing_storage_faults
from sessions.services.languages import language_asked_for
from sessions.services.rate_limits import client_at
from sessions.services.snapshots import Snapshot

logger = logging.getLogger(__name__)

# A socket that is ended by a refusal closes with this plus the refusal's HTTP status.
REFUSED = 4000


class TableConsumer(AsyncWebsocketConsumer):
    """Sends the newest state when woken, so a slow phone skips versions and delays nobody."""

    # No channel for each socket: the hub listens to the channel layer once for the whole process.
    channel_layer_alias = ""

    seat_id: int
    code: str
    token: str | None
    _table_id: int | None = None
    _sender: asyncio.Task[None] | None = None

    def read_token(self) -> str | None:
        raise NotImplementedError

    def language(self) -> str:
        return language_asked_for(self.header("accept-language") or "")

    async def push(self, snapshot: Snapshot, seat: Seat, here: tuple[int, ...]) -> None:
        raise NotImplementedError

    async def turn_away(self, refusal: Refusal) -> None:
        raise NotImplementedError

    def header(self, name: str) -> str | None:
        found = dict(self.scope["headers"]).get(name.encode())
        return None if found is None else found.decode("latin-1")

    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        # For this socket's task, and those that it starts.
        translation.activate(self.language())
        try:
            self.token = self.read_token()
            snapshot = await in_database(self._find_table)
            self.seat_id = snapshot.seat_of(self.token).id
        except Refusal as refusal:
            await self.turn_away(refusal)
            return
        await self.accept()
        self._woken = asyncio.Event()
        self._table_id = snapshot.table_id
        self._sender = asyncio.create_task(self._send_updates(await hub.enter(snapshot, self)))

    def _find_table(self) -> Snapshot:
        self.client = client_at((self.scope.get("client") or [""])[0])
        with refusing_storage_faults(), self.client.trying_code(self.code, self.token):
            return snapshots.current(self.code)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Not in `disconnect`, which Channels skips after an exception.
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._sender:
                self._sender.cancel()
            if self._table_id is not None:
                hub.leave(self._table_id, self)

    def wake(self) -> None:
        self._woken.set()

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(to_json(message).decode())

    async def _send_updates(self, room: Room) -> None:
        try:
            while True:
                await self._woken.wait()
                self._woken.clear()
                if room.snapshot is None:
                    raise NotFound(msg("This table is gone."))
                seat = room.snapshot.find_seat(self.token)
                # A device that now has another seat connects afresh too.
                if seat is None or seat.id != self.seat_id:
                    raise NoSeat(msg("This seat is no longer yours."))
                here = room.heard.union(presence.seats_here(room.snapshot.table_id))
                await self.push(room.snapshot, seat, tuple(sorted(here)))
        except Refusal as refusal:
            await self.close(REFUSED + refusal.status, refusal.code)
        except OSError:
            pass  # The phone left in the middle of a push.
        except Exception:
            logger.exception("A screen could not be sent")
            await self.close(REFUSED + 500)
