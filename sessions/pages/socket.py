"""A page's socket: its own screen, rendered afresh wherever it changed, and who is here."""

from urllib.parse import parse_qsl

from django.conf import settings
from django.http import parse_cookie

from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import NotYours, Refusal
from sessions.live.consumer import REFUSED, TableConsumer
from sessions.pages.devices import COOKIE
from sessions.screens.context import Address
from sessions.screens.updates import Shown, edition, update_from
from sessions.services.addresses import is_home_origin
from sessions.services.snapshots import Snapshot


class PageConsumer(TableConsumer):
    _shown: Shown | None = None
    _sent_here: tuple[int, ...] | None = None

    def read_token(self) -> str | None:
        # A browser sends its cookies with a socket that any other site opens.
        origin = self.header("origin") or ""
        if origin not in self._own_origins():
            raise NotYours(msg("This socket belongs to the companion’s own pages."))
        query = {name: value for name, value in self._query().items() if name != "language"}
        self._address = Address(origin, self.scope["url_route"]["kwargs"]["screen"], query)
        return parse_cookie(self.header("cookie") or "").get(COOKIE)

    def language(self) -> str:
        asked = self._query().get("language", "")
        return asked if asked in dict(settings.LANGUAGES) else super().language()

    def _query(self) -> dict[str, str]:
        return dict(parse_qsl(self.scope["query_string"].decode("latin-1")))

    def _own_origins(self) -> list[str]:
        own = [f"{scheme}://{self.header('host')}" for scheme in ("http", "https")]
        return [settings.PUBLIC_URL, *filter(is_home_origin, own)] if settings.PUBLIC_URL else own

    async def turn_away(self, refusal: Refusal) -> None:
        # A page cannot read why a handshake failed, but it can read a close code.
        await self.accept()
        await self.close(REFUSED + refusal.status, refusal.code)

    async def push(self, snapshot: Snapshot, seat: Seat, here: tuple[int, ...]) -> None:
        message: dict[str, object] = {}
        if self._shown is None:
            message |= edition()
        if here != self._sent_here:
            message["here"] = self._sent_here = here
        if self._shown is None or snapshot.stamp != self._shown.stamp:
            update, self._shown = update_from(self._shown, snapshot, seat, self._address)
            message |= update
        if message:
            await self.send_json(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        # Pages cannot see protocol pings, so they send their own to notice a dead line.
        await self.send("{}")
