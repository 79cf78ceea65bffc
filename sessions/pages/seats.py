"""The pages that move a seat to another device, and that save or end a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sessions import claims, seating, snapshots
from sessions.addresses import origins_for_phones
from sessions.engine.refusals import NotFound
from sessions.engine.table_commands import check_host
from sessions.exports.exporting import download
from sessions.pages import devices
from sessions.pages.access import page, seated
from sessions.rates import client_of


@page
def move(request: HttpRequest, code: str, number: int) -> HttpResponse:
    snapshot, me = seated(request, code)
    context = {
        "game": snapshot.position.game,
        "code": snapshot.code,
        "seat": claims.seat_to_move(snapshot, me, number),
    }
    if request.method == "POST":
        link = claims.make_link(code, devices.token_of(request), number)
        origin = origins_for_phones(f"{request.scheme}://{request.get_host()}")[0]
        context["link"] = origin + link.path
    response = render(request, "table/move.html", context)
    response["Cache-Control"] = "no-store"
    return response


@page
def claim(request: HttpRequest, code: str, key: str) -> HttpResponse:
    snapshot, token = snapshots.current(code), devices.token_of(request)
    held = snapshot.find_seat(token)
    try:
        seat = claims.linked_seat(snapshot, key)
        if request.method == "POST":
            claims.use_link(code, key, token)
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
    return download(*seated(request, code), client_of(request))


@page
def delete(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, me = seated(request, code)
    if request.method == "POST":
        seating.delete_table(code, devices.token_of(request))
        return redirect("home")
    check_host(snapshot.position.party, me, "delete the table")
    context = {"game": snapshot.position.game, "code": snapshot.code}
    return render(request, "table/delete.html", context)
