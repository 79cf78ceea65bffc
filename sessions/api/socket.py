"""The API's socket: the table's document after every change, and a quick door for commands."""

import json
from typing import Any

from sessions import commands
from sessions.api.documents import table_json
from sessions.engine.parsing import read_object
from sessions.engine.party import Seat
from sessions.engine.refusals import Refusal
from sessions.live.consumer import TableConsumer
from sessions.live.db_threads import in_database
from sessions.services.snapshots import Snapshot
from sessions.web.requests import bearer


class ApiConsumer(TableConsumer):
    _sent_stamp = ""

    def read_token(self) -> str | None:
        return bearer(self.header("authorization"))

    async def turn_away(self, refusal: Refusal) -> None:
        send: Any = self.base_send
        headers = [(b"content-type", b"application/json")]
        start = {"type": "websocket.http.response.start", "status": refusal.status}
        await send(start | {"headers": headers})
        body = json.dumps(refusal.as_json()).encode()
        await send({"type": "websocket.http.response.body", "body": body})

    async def push(self, snapshot: Snapshot, seat: Seat, here: tuple[int, ...]) -> None:
        if snapshot.stamp != self._sent_stamp:
            self._sent_stamp = snapshot.stamp
            await self.send(table_json(snapshot, seat).decode())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        order_id = None
        try:
            body = read_object(text_data or bytes_data or "")
            order_id = body.get("id")
            done = await in_database(self._perform, body)
        except Refusal as refusal:
            # Escaped, since an id that was refused need not be sound Unicode.
            reply = {"id": order_id if isinstance(order_id, str) else None} | refusal.as_json()
            await self.send(json.dumps(reply))
        else:
            version = done.snapshot.position.version
            await self.send_json({"id": order_id, "version": version, "result": done.result})

    def _perform(self, body: dict[str, Any]) -> commands.Answer:
        with self.client.sending_command(self.code, self.token):
            return commands.perform(self.code, self.token, body)
