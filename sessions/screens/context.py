"""All that a live screen's templates may see. A fresh page and an update both start here."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from django.conf import settings

from sessions.engine import undo
from sessions.engine.data import View
from sessions.engine.game import Screen
from sessions.engine.log_lines import sentence_of
from sessions.engine.party import DISPLAY, Seat, Viewer
from sessions.engine.position import Position, Status
from sessions.engine.refusals import NotFound
from sessions.engine.tracker import Rotation, Tracker
from sessions.screens import rules
from sessions.screens.regions import Canvas, Region
from sessions.services import asks, log, seat_devices
from sessions.services.addresses import origins_for_phones
from sessions.services.credentials import Devices
from sessions.services.snapshots import Snapshot

LIVE_TEMPLATE = "table/live.html"
LINES_AT_HAND = 12
# A page has one unanswered tap at a time, but a seat may have several pages.
ARRIVED_TAPS = 8
UNDOABLE_TAPS = 20

TABLE_SCREENS = {
    "log": Screen("table/log.html"),
    "seats": Screen("table/seats.html"),
}


@dataclass(frozen=True)
class Address:
    origin: str
    screen: str
    query: Mapping[str, str]

    def screen_for(self, seat: Seat) -> str:
        return "display" if seat.display else self.screen


@dataclass(frozen=True)
class Common:
    """What the framework gives every screen, beside the view."""

    table: dict[str, Any]
    me: Seat | None
    undo: dict[str, object] | None
    log: Callable[[], list[log.Line]]


@dataclass(frozen=True, kw_only=True)
class ScreenOfRegions(Screen):
    """Its template sees only `context`, and is not rendered again while that stays equal."""

    regions: Callable[[Common], Iterable[Region]]


def live_page(snapshot: Snapshot, seat: Seat, address: Address) -> Region:
    position = snapshot.position
    game, party = position.game, position.party
    name = address.screen_for(seat)
    viewer = DISPLAY if name == "display" else seat.viewer
    view = position.view(viewer)
    screen = TABLE_SCREENS.get(name)
    if name == "rules":
        screen = rules.screen_at_table(game, view, snapshot.url, address.query)
    screen = screen or game.screen(name, view, viewer, address.query)
    lines = log.PAGE_SIZE if name == "log" else LINES_AT_HAND
    table, me = _table(snapshot, address), None if viewer.is_display else seat
    offer = undo.offer(position, me, screen.undoes) if me else None
    if offer and offer["final"] and not screen.shows_latest:
        offer = None
    common = Common(table, me, offer, lambda: log.latest(position, viewer, lines))

    menu = {"table": table, "me": me, "menu": game.menu(view, viewer), "screen_name": name}
    has_past_games = isinstance(game, Tracker) and position.plays_ended > 0
    latest = {
        "line": next(iter(log.latest(position, viewer, int(screen.shows_latest))), None),
        "url": f"{table['url']}{'log' if me else 'display'}/",
    }
    asking = _asks(snapshot, me) if me else []
    regions = [
        Region("bar-start", "table/bar_start.html", {**menu, "has_past_games": has_past_games}),
        Region("bar-latest", "table/latest.html", latest),
        Region("bar-end", "table/bar_end.html", {"table": table, "can_act": me, "asks": asking}),
    ]
    if bar := game.bar(view, viewer):
        regions.append(Region("bar-game", bar.template, {**bar.context, "table": table}))
    if has_big_moments := bool(game.big_moments) and screen.shows_latest:
        regions.append(_big_moment(position, view, viewer))
    if keeps_result := bool(party.past_games) and name in ("play", "display"):
        regions.append(Region("kept", "table/last_result.html", {"number": table["rematches"]}))
    if me:
        actions = _own_actions(position, me, screen, offer)
        regions.append(Region("own", "table/own_actions.html", {"actions": actions}))
        knocks = {"asks": asking, "newcomers": seat_devices.newcomers(snapshot, me)}
        regions.append(Region("knocks", "table/knocks.html", knocks))

    frame = {"template": screen.template, "wide": screen.wide, "has_bar": bool(bar), "me": me}
    frame |= {"has_big_moments": has_big_moments, "keeps_result": keeps_result}
    frame["successor"] = snapshot.successor
    if isinstance(screen, ScreenOfRegions):
        regions += screen.regions(common)
        return Region("live", LIVE_TEMPLATE, {"live": frame, **screen.context}, regions)
    context = {
        # `log` is a function, which a template calls only if it shows the log.
        **vars(common),
        **menu,
        "screen": screen,
        "view": view,
        "query": address.query,
        "result": position.result,
        "rotation": _rotation(position),
        **(_seats_context(snapshot, seat) if name == "seats" else {}),
        **screen.context,
    }
    return Region("live", LIVE_TEMPLATE, {"live": frame, **context}, regions)


def _rotation(position: Position) -> Rotation[Any] | None:
    game = position.game
    if isinstance(game, Tracker) and position.result:
        return game.rotation(game.setup(position.state))
    return None


def _big_moment(position: Position, view: View, viewer: Viewer) -> Region:
    """The newest that this viewer may know of. A page shows one only when it has just come."""
    game = position.game
    for entry in reversed(position.recent):
        if (
            entry.type in game.big_moments
            and entry.status is Status.STANDING
            and sentence_of(position, entry, viewer)
            and (card := game.big_moment(entry, view, viewer))
        ):
            return Region("big-moment", card.template, {**card.context, "entry": entry.version})
    return Region("big-moment", "table/deferred.html", {})


def _table(snapshot: Snapshot, address: Address) -> dict[str, Any]:
    party, url = snapshot.position.party, snapshot.url
    origins = origins_for_phones(address.origin)
    join_url, *others = [origin + url for origin in origins]
    return {
        "code": snapshot.code,
        "game": snapshot.position.game,
        "url": url,
        "join_url": join_url,
        "other_join_urls": others,
        "far_join_url": settings.PUBLIC_URL + url if settings.PUBLIC_URL in origins else join_url,
        "title": party.title,
        "seats": party.told_apart(),
        "host": party.host,
        "locked": party.locked,
        "rematches": len(party.past_games),
    }


def _own_actions(
    position: Position, seat: Seat, screen: Screen, offer: dict[str, object] | None
) -> dict[str, Any]:
    """Tells the page's scripts which taps this screen includes, and what Undos would take back."""
    own = (each for each in reversed(position.recent) if each.seat == seat.id and each.order_id)
    undoable = takewhile(
        lambda entry: not entry.final and (screen.undoes is None or entry.type in screen.undoes),
        undo.standing_actions(position, seat) if offer and not offer["final"] else (),
    )
    return {
        "arrived": {entry.order_id: entry.version for entry in islice(own, ARRIVED_TAPS)},
        "undoable": [entry.version for entry in islice(undoable, UNDOABLE_TAPS)],
        "label": offer and offer["label"],
        "redo": undo.redo_offer(position, seat, screen.undoes),
    }


def _asks(snapshot: Snapshot, seat: Seat) -> list[dict[str, Any]]:
    party = snapshot.position.party
    return [
        {"id": ask.id, "word": ask.word, "name": party.name_of(party.seats[ask.seat])}
        for ask in asks.asks_for(snapshot, seat)
    ]


def _seats_context(snapshot: Snapshot, me: Seat) -> dict[str, Any]:
    position, party = snapshot.position, snapshot.position.party
    namesakes = ((seat, party.players_called(seat.name)[0]) for seat in party.players)
    return {
        "free_seats": [seat.id for seat in snapshot.free_seats()],
        "displays": [seat for seat in party.seats.values() if seat.display and not seat.removed],
        "first_twins": {seat.id: first for seat, first in namesakes if seat != first},
        "may_export": position.game.may_export(position.state, party, me.viewer),
        "has_plays": position.plays_ended > 0,
        "own_devices": snapshot.devices.signed_in(me.id),
    }


def render_every_screen(position: Position) -> None:
    """Checks an imported state: raises whatever a viewer's page would."""
    snapshot, party = Snapshot(0, "TRIAL", "", "", Devices(), position), position.party
    host = party.seats[party.host]
    pages = [(host, "display")]
    for seat in party.players:
        menu = position.game.menu(position.view(seat.viewer), seat.viewer)
        others = {**position.game.screens, **menu} if seat is host else {}
        pages += [(seat, name) for name in ("play", *others)]
    for seat, name in pages:
        # A menu may also offer pages that are not live screens.
        with suppress(NotFound):
            Canvas().paint(live_page(snapshot, seat, Address("", name, {})))
