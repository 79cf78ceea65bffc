"""The playbook editor's pages. They store nothing: a draft comes with each request."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from playbooks.editor import options
from playbooks.editor.draft import Draft
from playbooks.editor.lists import MOST_ROWS
from playbooks.editor.review import Review, review_of_draft
from playbooks.editor.starting import Origin, blank_fields, fields_of
from playbooks.models.playbooks import Playbook as PlaybookRow
from playbooks.pages.files import playbook_download, player_at
from playbooks.pages.printing import SHEETS
from playbooks.rules.cats import homebrew
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.city import City
from playbooks.screens.homebrew import EDITOR
from playbooks.store.playbooks import LISTS, from_row
from sessions import models
from sessions.engine import AgainstTheRules, NotFound, Seat, msg
from sessions.pages import devices
from sessions.pages.access import json_route, page
from sessions.pages.table import live_screen
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest

MOST_FROM_ELSEWHERE = 60


@page
def editor(request: HttpRequest, code: str) -> HttpResponse:
    """Blank, or from `playbook`. The table's own is edited, unless `copy` is given.

    With `draft`, the page's script fills the form from the device.
    """

    def start(snapshot: Snapshot, seat: Seat) -> dict[str, Any]:
        if seat.display:
            return {}
        context = _context(snapshot, seat, _first_fields(request, snapshot))
        return context | {"awaits_draft": "draft" in request.GET}

    return live_screen(request, code, EDITOR, "gray-city/editor/page.html", start)


def _first_fields(request: HttpRequest, snapshot: Snapshot) -> QueryDict:
    own, slug = snapshot.position.state.homebrew, request.GET.get("playbook")
    if not slug:
        return blank_fields()
    if (playbook := own.get(slug) or built_in().get(slug)) is None:
        raise NotFound(msg("There is no such playbook at this table."))
    is_edit = slug in own and "copy" not in request.GET
    return fields_of(playbook, Origin.of(snapshot.code, playbook) if is_edit else None)


def _draft(snapshot: Snapshot, fields: QueryDict) -> Draft:
    return Draft(fields, homebrew.taken_slugs(snapshot.position.state))


def _review(snapshot: Snapshot, draft: Draft) -> Review:
    return review_of_draft(snapshot.position.state, snapshot.code, draft.file(), draft.origin)


def _context(snapshot: Snapshot, seat: Seat, fields: QueryDict) -> dict[str, Any]:
    draft, position = _draft(snapshot, fields), snapshot.position
    return {
        "draft": draft,
        "playbook": draft.sketch(),
        "options": options.BY_COLUMN,
        "most_rows": MOST_ROWS,
        "may_add": homebrew.may_add(position.state, position.party, seat),
    }


@json_route("POST")
def form(request: HttpRequest, code: str) -> HttpResponse:
    """The form again, with its mistakes and the preview. With `review`, also what saving does."""
    snapshot, seat = player_at(request, code)
    context = _context(snapshot, seat, request.POST)
    if "review" in request.GET and context["draft"].is_sound:
        context["review"] = _review(snapshot, context["draft"])
    return render(request, "gray-city/editor/editor.html", context)


@require_POST
@page
def draft_file(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = player_at(request, code)
    draft = _draft(snapshot, request.POST)
    if not draft.is_sound:
        raise AgainstTheRules(msg("This draft has mistakes. Go back and tap Save to see them."))
    return playbook_download(_review(snapshot, draft).playbook)


@require_POST
@page
def draft_on_paper(request: HttpRequest, code: str) -> HttpResponse:
    """The query is the editor's own, to go back to."""
    snapshot, _ = player_at(request, code)
    playbook = _draft(snapshot, request.POST).sketch()
    back = reverse(EDITOR, args=[snapshot.code], query=request.GET)
    context = {"code": code, "title": playbook.name, "playbooks": [playbook], "back": back}
    return render(request, SHEETS, context)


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
