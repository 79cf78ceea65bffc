"""What a device with no seat sees of a table: joining, asking for a seat, and waiting."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh

from sessions.engine.parsing import parse
from sessions.engine.party import DISPLAY_NAME
from sessions.engine.refusals import Refusal
from sessions.models import Group, Person
from sessions.pages import devices
from sessions.pages.access import page, status_of
from sessions.pages.forms import typed_name
from sessions.services import asks, people, seat_devices, seating, snapshots
from sessions.services.rate_limits import client_of
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.web.bodies import NewSeat, SeatChoice, SeatWanted


def join(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    if request.method != "POST":
        return _door(request, snapshot, devices.last_name(devices.device_seats(request)))
    name = typed_name(request)
    try:
        return _enter(request, snapshot.code, name)
    except seating.NameTaken:
        context = _heading(snapshot) | {"name": name}
        return render(request, "lobby/is_this_you.html", context, status=409)
    except Refusal as refusal:
        return _door(request, snapshot, name, refusal)


def _enter(request: HttpRequest, code: str, name: str) -> HttpResponse:
    form, client = request.POST, client_of(request)
    token, label = devices.token_of(request), devices.label_of(request)
    if "ask" in form:
        client.spend("asks", code)
        asks.ask_for_seat(code, parse(SeatWanted, {"name": name}).name, token, label)
        return redirect("asking", code=code)
    client.spend("seats")
    if "take_back" in form:
        seat_devices.take_back(code, token)
    elif "seat" in form:
        free = parse(SeatChoice, {"seat": form["seat"]}, strict=False)
        seating.claim(code, free.seat, token, label)
    else:
        display = "display" in form
        seat = parse(NewSeat, {"name": DISPLAY_NAME if display else name})
        seating.join(code, seat.name, token, label, display=display, may_be_twin="twin" in form)
    return redirect("table", code=code)


def _heading(snapshot: Snapshot) -> dict[str, Any]:
    return {"game": snapshot.position.game, "code": snapshot.code}


def _door(
    request: HttpRequest, snapshot: Snapshot, name: str, refusal: Refusal | None = None
) -> HttpResponse:
    game, party = snapshot.position.game, snapshot.position.party
    # A locked table shows nobody's name. At an open one, anyone could join and read them.
    players = [] if party.locked else party.told_apart()
    free = snapshot.devices.free_seats
    context = _heading(snapshot) | {
        "free_seats": [seat for seat in players if seat.id in free],
        "taken_seats": [seat for seat in players if seat.id not in free],
        "lost_seat": seat_devices.seat_to_take_back(snapshot, devices.token_of(request)),
        "regulars": [] if party.locked else _regulars(request, snapshot),
        "summary": "" if party.locked else game.summary(snapshot.position.state, party),
        "locked": party.locked,
        "name": name,
        "refusal": refusal,
    }
    return render(request, "lobby/join.html", context, status=status_of(refusal))


def _regulars(request: HttpRequest, snapshot: Snapshot) -> list[Person]:
    """Those with no seat yet. A device outside the group sees only the table's own players."""
    position = snapshot.position
    party, token = position.party, digest(devices.token_of(request))
    playing = set(map(people.key_of, position.game.player_names(position.state, party)))
    is_member = Group.objects.joined_with(token).filter(tables=snapshot.table_id).exists()
    everyone = Person.objects.filter(group__tables=snapshot.table_id)
    return [
        person
        for person in everyone.prefetch_related("aliases")
        if not party.players_called(person.name)
        and (people.key_of(person.name) in playing or (is_member and not person.is_guest))
    ]


@page
def asking(request: HttpRequest, code: str) -> HttpResponse:
    """Shows the word, and is polled until the ask is answered."""
    snapshot, token = snapshots.current(code), devices.token_of(request)
    if request.method == "POST":
        asks.withdraw(code, token)
        return redirect("table", code=snapshot.code)
    ask = asks.ask_of(snapshot, token)
    if getattr(request, "htmx", False):
        return HttpResponse(status=204) if ask else HttpResponseClientRefresh()
    if snapshot.find_seat(token):
        return redirect("table", code=snapshot.code)
    party = snapshot.position.party
    is_hosts = ask is not None and ask.seat == party.host and not party.locked
    context = _heading(snapshot) | {"word": ask and ask.word, "is_hosts_seat": is_hosts}
    return render(request, "lobby/asking.html", context)
