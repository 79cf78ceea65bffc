"""The pages of a seated device."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sessions import commands, log, snapshots
from sessions.api.endpoints import answer, body_of, json_route
from sessions.pages import devices, lobby
from sessions.pages.access import page, seated
from sessions.pages.regions import LIVE_TEMPLATE, Canvas
from sessions.pages.screens import Address, live_context
from sessions.rates import client_of


@page
def screen(request: HttpRequest, code: str, name: str = "play") -> HttpResponse:
    snapshot = snapshots.current(code)
    seat = snapshot.find_seat(devices.token_of(request))
    is_refresh = bool(getattr(request, "htmx", False))
    if seat is None and not is_refresh:
        return lobby.join(request, snapshot)
    if seat is None or request.method == "POST":
        return redirect("table", code=snapshot.code)
    address = Address(f"{request.scheme}://{request.get_host()}", name, request.GET.dict())
    context = live_context(snapshot, seat, address)
    html = Canvas().paint(LIVE_TEMPLATE, context)
    stamp = {"build": settings.BUILD, "version": snapshot.position.version}
    if is_refresh:
        return answer(stamp | {"html": html})
    frame = stamp | {"live": html, "seat": seat, "game": snapshot.position.game}
    return render(request, "table/page.html", context | frame)


@json_route("POST")
def command(request: HttpRequest, code: str) -> HttpResponse:
    with client_of(request).sending_command(code, devices.token_of(request)):
        done = commands.perform(code, devices.token_of(request), body_of(request))
    return answer({"version": done.snapshot.position.version, "result": done.result})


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
