"""The playbook editor's pages. The whole draft comes with each request."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from playbooks.editor import options
from playbooks.editor.draft import Draft
from playbooks.editor.lists import MOST_ROWS
from playbooks.editor.review import Review, review_of_draft
from playbooks.editor.starting import Origin, blank_fields, fields_of
from playbooks.models.drafts import PlaybookDraft
from playbooks.pages.access import player_at
from playbooks.pages.files import playbook_download
from playbooks.pages.printing import SHEETS
from playbooks.rules.cats import homebrew
from playbooks.rules.cats.library import built_in
from playbooks.screens.homebrew import EDITOR
from playbooks.store import drafts
from sessions.engine import AgainstTheRules, NotFound, Seat, msg
from sessions.engine.cleaning import as_typed, one_line
from sessions.engine.data import NAME_LENGTH
from sessions.engine.refusals import Malformed, Refusal
from sessions.pages.access import json_route, page
from sessions.pages.table import live_screen
from sessions.services.snapshots import Snapshot
from sessions.web.responses import answer

# A visit's id, and the number of one of its changes.
VERSION = re.compile(r"([a-z0-9]{1,32})\.([0-9]{1,9})")


# Going back to the page must not show an older version of its draft.
@page
@never_cache
def editor(request: HttpRequest, code: str) -> HttpResponse:
    """Blank, a `draft`, or from `playbook`. The table's own is edited, unless `copy` is given."""

    def start(snapshot: Snapshot, seat: Seat) -> dict[str, Any]:
        if seat.display:
            return {}
        kept = _kept_draft(request, snapshot, seat)
        fields = QueryDict(kept.fields) if kept else _first_fields(request, snapshot)
        return _context(snapshot, seat, fields) | {"kept": kept}

    return live_screen(request, code, EDITOR, "gray-city/editor/page.html", start)


def _kept_draft(request: HttpRequest, snapshot: Snapshot, seat: Seat) -> PlaybookDraft | None:
    """The one asked for, or an unfinished edit of the playbook asked for."""
    rows, slug = drafts.of_seat(snapshot.table_id, seat.id), request.GET.get("playbook")
    if slug in snapshot.position.state.homebrew and "copy" not in request.GET:
        return rows.filter(edits=slug, is_closed=False).first()
    return drafts.changed_in(request.GET.get("draft", ""), rows)


def _first_fields(request: HttpRequest, snapshot: Snapshot) -> QueryDict:
    own, slug = snapshot.position.state.homebrew, request.GET.get("playbook")
    if not slug:
        return blank_fields()
    if (playbook := own.get(slug) or built_in().get(slug)) is None:
        raise NotFound(msg("There is no such playbook at this table."))
    is_edit = slug in own and "copy" not in request.GET
    return fields_of(playbook, Origin.of(playbook) if is_edit else None)


def _draft(snapshot: Snapshot, fields: QueryDict) -> Draft:
    return Draft(fields, homebrew.taken_slugs(snapshot.position.state))


def _review(snapshot: Snapshot, draft: Draft) -> Review:
    return review_of_draft(snapshot.position.state, draft.file(), draft.origin)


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
    """The form again, with its mistakes and the preview. With `review`, also what saving does.

    With `version`, the draft is kept too. If it cannot be, the writer still gets the preview.
    """
    snapshot, seat = player_at(request, code)
    context = _context(snapshot, seat, request.POST)
    draft: Draft = context["draft"]
    if "review" in request.GET and draft.is_sound:
        context["review"] = _review(snapshot, draft)
    reply: dict[str, Any] = {
        "html": render_to_string("gray-city/editor/editor.html", context, request)
    }
    if "version" in request.GET:
        change = _change(request.GET)
        try:
            reply["crossed"] = drafts.keep(snapshot, seat, change, **_columns(request.POST, draft))
        except Refusal as refusal:
            reply["unkept"] = str(refusal.message)
    return answer(reply)


def _change(query: QueryDict) -> drafts.Change:
    if not (version := VERSION.fullmatch(query.get("version", ""))):
        raise Malformed(msg("“version” must be an id, a dot and a number."))
    return drafts.Change(version[1], int(version[2]), query.get("base", ""), "late" in query)


def _columns(fields: QueryDict, draft: Draft) -> dict[str, str]:
    return {
        "name": one_line(as_typed(fields.get("name", "")))[:NAME_LENGTH],
        "fields": fields.urlencode(),
        "edits": draft.origin.slug if draft.origin else "",
        "fingerprint": drafts.fingerprint(draft.file()) if draft.is_sound else "",
    }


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
