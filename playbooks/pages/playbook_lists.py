"""The lists on the editor's first screen that are no part of the table's state."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from playbooks.models.playbooks import Playbook as PlaybookRow
from playbooks.pages.access import player_at
from playbooks.rules.cats import homebrew
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.city import City
from playbooks.store import drafts
from playbooks.store.playbooks import LISTS, from_row
from sessions import models
from sessions.pages import devices
from sessions.pages.access import json_route, page
from sessions.services.tokens import digest
from sessions.web.responses import answer

MOST_FROM_ELSEWHERE = 60


@require_safe
@page
def own_drafts(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, seat = player_at(request, code)
    rows = drafts.of_seat(snapshot.table_id, seat.id)
    context = {
        "code": snapshot.code,
        "open": [row for row in rows if not row.is_closed],
        "closed": [row for row in rows if row.is_closed],
    }
    return render(request, "gray-city/editor/drafts.html", context)


@json_route("POST")
def put_away(request: HttpRequest, code: str) -> HttpResponse:
    drafts.put_away(*player_at(request, code), request.POST.get("draft", ""))
    return answer({"is_closed": True})


@require_safe
@page
def elsewhere(request: HttpRequest, code: str) -> HttpResponse:
    """The playbooks of this device's other tables that this one lacks."""
    snapshot, _ = player_at(request, code)
    city: City = snapshot.position.state
    seats = models.Seat.objects.held_with([digest(devices.token_of(request))]).filter(display=False)
    rows = PlaybookRow.objects.filter(table__in=seats.values("table")).order_by("-pk")
    known: list[Playbook] = list(city.homebrew.values())
    found = []
    for row in rows.select_related("table").prefetch_related(*LISTS)[:MOST_FROM_ELSEWHERE]:
        playbook = from_row(row)
        if not any(homebrew.is_same(playbook, other) for other in known):
            known.append(playbook)
            found.append((playbook, row.table))
    return render(request, "gray-city/editor/elsewhere.html", {"found": found})
