"""The games that were finished at a table. Every seat may read them, in the group or not."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sessions.engine.messages import msg
from sessions.engine.refusals import NotFound
from sessions.pages import devices
from sessions.pages.access import page, seated
from sessions.screens.plays import listed_plays, play_context
from sessions.services import groups, play_lists, tables_in_groups
from sessions.services.snapshots import Snapshot


@page
def index(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = seated(request, code)
    found = tables_in_groups.plays_at(snapshot).annotate(number=F("ties__number") + 1)
    shown = play_lists.page_of(found.defer("lines", "chart", "notes"), request.GET.get("page", 1))
    context = {"page": shown, "plays": listed_plays(shown)}
    return render(request, "table/past_plays.html", context | _frame(request, snapshot))


@page
def play(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """`number` counts the table's games from 1."""
    snapshot, _ = seated(request, code)
    found = tables_in_groups.plays_at(snapshot).annotate(number=F("ties__number") + 1)
    if not (record := found.filter(number=number).with_players().first()):
        raise NotFound(
            msg("This table has no such game. It was undone, or its record was deleted.")
        )
    return render(request, "table/past_play.html", play_context(record) | _frame(request, snapshot))


def _frame(request: HttpRequest, snapshot: Snapshot) -> dict[str, object]:
    """Only a member is told the group."""
    own = groups.of_device(devices.token_of(request))
    group = tables_in_groups.group_of(snapshot)
    return {
        "code": snapshot.code,
        "table_url": snapshot.url,
        "group": group if group in own else None,
    }
