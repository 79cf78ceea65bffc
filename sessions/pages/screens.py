"""All that a live screen's templates may see. A fresh page and an update both start here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sessions import log
from sessions.addresses import origins_for_phones
from sessions.engine import undo
from sessions.engine.game import Screen
from sessions.engine.party import DISPLAY, Seat
from sessions.engine.tracker import Tracker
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
        "log": log.latest(position, viewer, log.PAGE_SIZE if name == "log" else LINES_AT_HAND),
        "undo": None if viewer.is_display else undo.offer(position, seat),
        "result": game.result(position.state, party) if isinstance(game, Tracker) else None,
        **screen.context,
    }
