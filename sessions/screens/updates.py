"""What a page is sent to bring it up to date: by its socket, with a tap's answer, or on asking.

An update leaves out the regions that the page already shows. It names that screen's stamp as
`since`, and the page drops an update that was made for another.
"""

from collections import deque
from copy import copy
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

from sessions.engine.languages import language
from sessions.engine.party import Seat
from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter, Region, shared_at
from sessions.services.snapshots import Snapshot

Update = dict[str, Any]


@dataclass
class Shown:
    """One page at one stamp."""

    stamp: str
    painter: Painter
    # What brought it here, unless that was a whole screen. A tap's answer and the socket share it.
    update: Update | None = None
    # Kept for one more step, since the socket may move on before a tap's answer is made.
    previous: "Shown | None" = None


# An open socket holds what its page shows. The list does so for pages that have no socket.
_known: WeakValueDictionary[tuple[object, ...], Shown] = WeakValueDictionary()
_lately_asked: deque[Shown] = deque(maxlen=50)


def _key(stamp: str, seat: Seat, address: Address) -> tuple[object, ...]:
    query = sorted(address.query.items())
    return (stamp, seat.id, language(), address.origin, address.screen, *query)


def edition() -> Update:
    """A page reloads if either differs from its own."""
    return {"build": settings.BUILD, "language": language()}


def shown_at(stamp: str, seat: Seat, address: Address) -> Shown | None:
    """None if this process does not know. The page then gets its whole screen."""
    return _known.get(_key(stamp, seat, address))


def update_from(
    before: Shown | None, snapshot: Snapshot, seat: Seat, address: Address
) -> tuple[Update, Shown]:
    update: Update = {"version": snapshot.position.version, "stamp": snapshot.stamp}
    if before:
        update["since"] = before.stamp
        if before.stamp == snapshot.stamp:
            return update, before
        made = shown_at(snapshot.stamp, seat, address)
        if made and made.update and made.update["since"] == before.stamp:
            return made.update, made
    now = Shown(snapshot.stamp, copy(before.painter) if before else Painter())
    page = live_page(snapshot, seat, address)
    if html := now.painter.repaint(page, shared_at(snapshot.stamp)):
        update["html"] = html
    if before:
        now.update, now.previous, before.previous = update, before, None
    return update, _known.setdefault(_key(snapshot.stamp, seat, address), now)


def asked_update(before: Shown | None, snapshot: Snapshot, seat: Seat, address: Address) -> Update:
    update, now = update_from(before, snapshot, seat, address)
    if now is not before:
        _lately_asked.append(now)
    return update


def fresh_page(snapshot: Snapshot, seat: Seat, address: Address) -> Update:
    """With deferred regions it has no stamp, so the page takes the socket's first whole screen."""
    page = live_page(snapshot, seat, address)
    if not any(region.is_deferred for region in page.inner):
        return asked_update(None, snapshot, seat, address)
    inner = [
        Region(region.id, "table/deferred.html", {}) if region.is_deferred else region
        for region in page.inner
    ]
    html = Painter().repaint(page._replace(inner=inner))
    return {"version": snapshot.position.version, "stamp": "", "html": html}
