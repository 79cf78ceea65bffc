"""The pages that move a seat to another device, and that save or end a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from pydantic import BaseModel

from sessions.engine.days import UtcOffset, local_day
from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.refusals import NotFound
from sessions.engine.table_commands import check_host
from sessions.files.exporting import download
from sessions.pages import devices
from sessions.pages.access import page, seated
from sessions.services import seat_links, seating, snapshots
from sessions.services.addresses import origins_for_phones
from sessions.services.rate_limits import client_of
from sessions.web.requests import origin_of


class _Clock(BaseModel):
    utc_offset: UtcOffset = 0


@page
def move(request: HttpRequest, code: str, number: int) -> HttpResponse:
    snapshot, me = seated(request, code)
    context = {
        "game": snapshot.position.game,
        "code": snapshot.code,
        "seat": seat_links.seat_to_move(snapshot, me, number),
    }
    if request.method == "POST":
        link = seat_links.make_link(code, devices.token_of(request), number)
        origin = origins_for_phones(origin_of(request))[0]
        context["link"] = origin + link.path
    response = render(request, "table/move.html", context)
    response["Cache-Control"] = "no-store"
    return response


@page
def claim(request: HttpRequest, code: str, key: str) -> HttpResponse:
    snapshot, token = snapshots.current(code), devices.token_of(request)
    held = snapshot.find_seat(token)
    try:
        seat = seat_links.linked_seat(snapshot, key)
        if request.method == "POST":
            seat_links.use_link(code, key, token, devices.label_of(request))
            return redirect("table", code=snapshot.code)
    except NotFound:
        # A doubled tap, or the link opened again on the phone that used it.
        if held:
            return redirect("table", code=snapshot.code)
        raise
    context = {"game": snapshot.position.game, "code": snapshot.code, "seat": seat, "held": held}
    return render(request, "lobby/claim.html", context)


@page
def export(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, me = seated(request, code)
    clock = parse(_Clock, request.GET.dict(), strict=False)
    response = download(snapshot, me, client_of(request))
    day = local_day(timezone.now(), clock.utc_offset)
    name = f"{snapshot.position.game.slug}-{snapshot.code}-{day}.json"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@page
def delete(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, me = seated(request, code)
    if request.method == "POST":
        seating.delete_table(code, devices.token_of(request))
        return redirect("home")
    check_host(snapshot.position.party, me, msg("Only the host, {host}, can delete the table."))
    context = {"game": snapshot.position.game, "code": snapshot.code}
    return render(request, "table/delete.html", context)
