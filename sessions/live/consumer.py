"""What the page's socket and the API's socket share."""

import asyncio
import logging
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from pydantic_core import to_json

from sessions import snapshots
from sessions.engine.party import Seat
from sessions.engine.refusals import NoSeat, NotFound, Refusal
from sessions.live.database import in_database
from sessions.live.hub import Room, hub
from sessions.rates import client_at
from sessions.snapshots import Snapshot
from sessions.storage import refusing_storage_faults

logger = logging.getLogger(__name__)

# A socket that is ended by a refusal closes with this plus the refusal's HTTP status.
REFUSED = 4000


class TableConsumer(AsyncWebsocketConsumer):
    """Sends the newest state whenever it is woken, so a slow phone skips versions, alone.

    It has no channel of its own: the hub listens to the channel layer once for the whole process.
    """

    seat_id: int
    code: str
    token: str | None
    _table_id: int | None = None
    _pump: asyncio.Task[None] | None = None

    def read_token(self) -> str | None:
        raise NotImplementedError

    async def push(self, snapshot: Snapshot, seat: Seat, here: tuple[int, ...]) -> None:
        raise NotImplementedError

    async def turn_away(self, refusal: Refusal) -> None:
        raise NotImplementedError

    def header(self, name: str) -> str | None:
        found = dict(self.scope["headers"]).get(name.encode())
        return None if found is None else found.decode("latin-1")

    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        try:
            self.token = self.read_token()
            snapshot = await in_database(self._find_table)
            self.seat_id = snapshot.seat_of(self.token).id
        except Refusal as refusal:
            await self.turn_away(refusal)
            return
        await self.accept()
        self._news = asyncio.Event()
        self._table_id = snapshot.table_id
        self._pump = asyncio.create_task(self._keep_up(await hub.enter(snapshot, self)))

    def _find_table(self) -> Snapshot:
        self.client = client_at((self.scope.get("client") or [""])[0])
        with refusing_storage_faults(), self.client.trying_code(self.code, self.token):
            return snapshots.current(self.code)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop would start a task for each message, and then visit its one database
        # thread, behind every other socket.
        self.scope, self.base_send = scope, send
        try:
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)
        except StopConsumer:
            pass
        finally:
            if self._pump:
                self._pump.cancel()
            if self._table_id is not None:
                hub.leave(self._table_id, self)

    def wake(self) -> None:
        self._news.set()

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(to_json(message).decode())

    async def _keep_up(self, room: Room) -> None:
        try:
            while True:
                await self._news.wait()
                self._news.clear()
                if room.snapshot is None:
                    raise NotFound("This table is gone.")
                if (seat := room.snapshot.find_seat(self.token)) is None:
                    raise NoSeat("This seat is no longer yours.")
                await self.push(room.snapshot, seat, room.here)
        except Refusal as refusal:
            await self.close(REFUSED + refusal.status, refusal.code)
        except OSError:
            pass  # The phone left in the middle of a push.
        except Exception:
            logger.exception("A screen could not be sent")
            await self.close(REFUSED + 500)
