"""All that a live screen's templates may see. A fresh page and an update both start here."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sessions import log
from sessions.addresses import origins_for_phones
from sessions.engine import undo
from sessions.engine.game import Screen
from sessions.engine.party import DISPLAY, Seat
from sessions.engine.position import Position
from sessions.engine.refusals import NotFound
from sessions.engine.tracker import Tracker
from sessions.pages.regions import LIVE_TEMPLATE, Canvas
from sessions.snapshots import Snapshot

LINES_AT_HAND = 12

TABLE_SCREENS = {
    "log": Screen("table/log.html"),
    "seats": Screen("table/seats.html"),
}


@dataclass(frozen=True)
class Address:
    origin: str
    screen: str
    query: Mapping[str, str]


def live_context(snapshot: Snapshot, seat: Seat, address: Address) -> dict[str, Any]:
    position = snapshot.position
    game, party = position.game, position.party
    name = "display" if seat.display else address.screen
    viewer = DISPLAY if name == "display" else seat.viewer
    view = position.view(viewer)
    screen = TABLE_SCREENS.get(name) or game.screen(name, view, viewer, address.query)
    lines = log.PAGE_SIZE if name == "log" else LINES_AT_HAND
    join_url, *others = (f"{at}/t/{snapshot.code}/" for at in origins_for_phones(address.origin))
    return {
        "screen": screen,
        "screen_name": name,
        "view": view,
        "query": address.query,
        "me": None if viewer.is_display else seat,
        "table": {
            "code": snapshot.code,
            "game": game,
            "url": f"/t/{snapshot.code}/",
            "join_url": join_url,
            "other_join_urls": others,
            "seats": party.players,
            "host": party.host,
            "locked": party.locked,
        },
        "menu": game.menu(view, viewer),
        "width": " wide" if screen.wide else "",
        "bar": game.bar(view, viewer),
        "latest": {
            "line": next(iter(log.latest(position, viewer, 1)), None),
            "url": f"/t/{snapshot.code}/{'display' if viewer.is_display else 'log'}/",
        },
        # A template calls it, if it shows the log at all.
        "log": lambda: log.latest(position, viewer, lines),
        "undo": None if viewer.is_display else undo.offer(position, seat, screen.undoes),
        "result": game.result(position.state, party) if isinstance(game, Tracker) else None,
        **(_seats_context(snapshot) if name == "seats" else {}),
        **screen.context,
    }


def _seats_context(snapshot: Snapshot) -> dict[str, Any]:
    seats = snapshot.position.party.seats.values()
    return {
        "free_seats": snapshot.free_seats(),
        "displays": [seat for seat in seats if seat.display and not seat.removed],
    }


def render_every_screen(position: Position) -> None:
    """A trial of a state from outside: raises whatever a viewer's page would."""
    snapshot, party = Snapshot(0, "TRIAL", "", "", {}, position), position.party
    host = party.seats[party.host]
    pages = [(host, "display")]
    for seat in party.players:
        menu = position.game.menu(position.view(seat.viewer), seat.viewer)
        pages += [(seat, name) for name in ("play", *(menu if seat is host else ()))]
    for seat, name in pages:
        # A menu may also offer pages that are not live screens.
        with suppress(NotFound):
            Canvas().paint(LIVE_TEMPLATE, live_context(snapshot, seat, Address("", name, {})))
