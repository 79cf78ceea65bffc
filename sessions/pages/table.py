"""The pages of a seated device."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from pydantic_core import to_json

from sessions import commands
from sessions.engine.party import Seat
from sessions.engine.refusals import Refusal
from sessions.pages import devices, joining
from sessions.pages.access import json_route, page, seated
from sessions.pages.posted import command_in
from sessions.screens import updates
from sessions.screens.context import Address
from sessions.services import log, presence, snapshots
from sessions.services.rate_limits import client_of
from sessions.services.snapshots import Snapshot
from sessions.web.requests import origin_of, time_zone_of
from sessions.web.responses import answer

logger = logging.getLogger(__name__)

# The screen's name and query, and the stamp of what it shows.
SCREEN_HEADER, SHOWN_HEADER = "Companion-Screen", "Companion-Shown"


@page
def screen(request: HttpRequest, code: str, name: str = "play") -> HttpResponse:
    return live_screen(request, code, name)


def live_screen(
    request: HttpRequest,
    code: str,
    name: str,
    template: str = "table/page.html",
    more: Callable[[Snapshot, Seat], dict[str, Any]] = lambda snapshot, seat: {},
) -> HttpResponse:
    """A game's own view can give a template that extends the page, and `more` for its context."""
    snapshot = snapshots.current(code)
    seat = snapshot.find_seat(devices.token_of(request))
    is_refresh = bool(getattr(request, "htmx", False))
    if seat is None and not is_refresh:
        return joining.join(request, snapshot)
    seat = snapshot.seat_of(devices.token_of(request))
    if request.method == "POST":
        return redirect("table", code=snapshot.code)
    address = _address(request, name, request.GET)
    if is_refresh:
        presence.note_request((snapshot.table_id, seat.id), presence.PAGE_SECONDS)
        update = updates.asked_update(_shown(request, seat, address), snapshot, seat, address)
        return answer(to_json(update | updates.edition()))
    update = updates.fresh_page(snapshot, seat, address)
    frame = {
        "build": settings.BUILD,
        "seat": seat,
        "device": snapshot.devices.with_token(devices.token_of(request)),
        "title": snapshot.position.party.title,
        "game": snapshot.position.game,
        "code": snapshot.code,
        "screen_name": address.screen_for(seat),
    }
    return render(request, template, update | frame | more(snapshot, seat))


@json_route("POST")
def command(request: HttpRequest, code: str) -> HttpResponse:
    """A page that names its screen gets the changed regions too, and need not wait for a socket."""
    token = devices.token_of(request)
    name, _, query = request.headers.get(SCREEN_HEADER, "").partition("?")
    address = _address(request, name, QueryDict(query))
    with client_of(request).sending_command(code, token):
        done = commands.perform(code, token, command_in(request), time_zone_of(request))
    reply = {"version": done.snapshot.position.version, "entry": done.entry, "result": done.result}
    if name and (seat := done.snapshot.find_seat(token)):
        # The tap has counted, and must be answered as such whatever becomes of its screen.
        try:
            shown = _shown(request, seat, address)
            update = updates.asked_update(shown, done.snapshot, seat, address)
            reply["screen"] = update | updates.edition()
        except Refusal:
            pass
        except Exception:
            logger.exception("A tap's screen could not be rendered")
    return answer(to_json(reply))


def _address(request: HttpRequest, name: str, query: QueryDict) -> Address:
    fields = {field: str(query[field]) for field in query}
    return Address(origin_of(request), name, fields)


def _shown(request: HttpRequest, seat: Seat, address: Address) -> updates.Shown | None:
    return updates.shown_at(request.headers.get(SHOWN_HEADER, ""), seat, address)


@page
def earlier_log(request: HttpRequest, code: str, before: int) -> HttpResponse:
    snapshot, seat = seated(request, code)
    context = {
        "log": log.page(snapshot, seat.viewer, before),
        "game": snapshot.position.game,
        "code": snapshot.code,
    }
    is_more = getattr(request, "htmx", False)
    return render(request, "table/log_more.html" if is_more else "table/log_earlier.html", context)
