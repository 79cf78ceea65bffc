"""The pages that read the log, which a live screen may not: the recap and the chronicle."""

from itertools import islice
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from playbooks.pages.access import seated_in_the_city
from playbooks.rules.story.chronicle import ENTRY_TYPES, Chapter, Span, chapter, spans
from playbooks.rules.story.front_matter import front_matter
from playbooks.rules.story.markdown import TITLE, as_markdown
from playbooks.rules.story.recap import recap_of
from sessions.engine import DISPLAY, NotFound, Seat, msg
from sessions.engine.position import Entry
from sessions.pages import devices
from sessions.pages.access import page
from sessions.pages.table import live_screen
from sessions.services import log, snapshots
from sessions.services.snapshots import Snapshot

# Far more than an evening of play. A recap opens on every phone at once, so it must stay cheap.
RECAP_ENTRIES = 2000


@require_safe
@page
def recap(request: HttpRequest, code: str) -> HttpResponse:
    """The evening that ended last, and whatever has happened since."""
    snapshot, _ = seated_in_the_city(request, code)
    recaps = []
    for span in _spans(snapshot)[-2:]:
        entries = _entries(snapshot, span, RECAP_ENTRIES)
        told = recap_of(chapter(snapshot.position, span, entries))
        if span.day or told.highlights or told.chapter.deeds:
            recaps.append((told, len(entries) == RECAP_ENTRIES))
    return render(request, "gray-city/record/recap.html", {"recaps": recaps})


@require_safe
@page
def chronicle(request: HttpRequest, code: str) -> HttpResponse:
    """One evening, the latest unless `evening` names another, or is `all`."""
    found = snapshots.current(code)
    if found.find_seat(devices.token_of(request)) is None and not getattr(request, "htmx", False):
        return redirect("table", code=found.code)
    seated_in_the_city(request, code)
    return live_screen(
        request,
        code,
        "chronicle",
        "gray-city/record/chronicle.html",
        lambda snapshot, seat: _book(request, snapshot, seat),
    )


def _book(request: HttpRequest, snapshot: Snapshot, seat: Seat) -> dict[str, Any]:
    evenings, view = _evenings(snapshot), snapshot.position.view(DISPLAY)
    wanted = request.GET.get("evening", str(len(evenings)))
    shown = [span for span in evenings if wanted in ("all", str(span.number))]
    if not shown:
        raise NotFound(
            msg("This chronicle has no such evening. Its last is {last}.", last=len(evenings))
        )
    is_editing = "edit" in request.GET and not seat.display
    holds_the_pen = is_editing and view["mc"] in (None, seat.id)
    chapters = [_chapter(snapshot, span, with_struck=holds_the_pen) for span in shown]
    return {
        "book_title": TITLE,
        "sections": front_matter(view),
        "map": view["world"]["map"],
        "evenings": evenings,
        "wanted": wanted,
        "chapters": [(each, _draft(each) if holds_the_pen else "") for each in chapters],
        "is_editing": is_editing,
        "holds_the_pen": holds_the_pen,
    }


def _draft(told: Chapter) -> str:
    """What the MC starts from when editing its recap."""
    lines = (
        msg("{who}: {text}", who=line.by, text=line.text) if line.by else line.text
        for line in recap_of(told).highlights
    )
    return told.summary or "\n".join(map(str, lines))


@require_safe
@page
def chronicle_file(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = seated_in_the_city(request, code)
    chapters = (_chapter(snapshot, span) for span in _evenings(snapshot))
    # The name holds nothing that anyone typed.
    name = content_disposition_header(True, f"gray-city-chronicle-{snapshot.code}.md")
    return HttpResponse(
        as_markdown(front_matter(snapshot.position.view(DISPLAY)), chapters),
        "text/markdown; charset=utf-8",
        headers={"Content-Disposition": name},
    )


def _spans(snapshot: Snapshot) -> list[Span]:
    return spans(snapshot.position.state.story, snapshot.position.version)


def _evenings(snapshot: Snapshot) -> list[Span]:
    """An evening that has not begun counts once something has happened in it."""
    *ended, open_one = _spans(snapshot)
    if snapshot.position.state.story.between_evenings and not _chapter(snapshot, open_one).events:
        return ended
    return [*ended, open_one]


def _entries(snapshot: Snapshot, span: Span, most: int | None = None) -> list[Entry]:
    history = log.history(snapshot, before=span.last_version + 1, types=ENTRY_TYPES)
    return list(islice(span.within(history), most))


def _chapter(snapshot: Snapshot, span: Span, *, with_struck: bool = False) -> Chapter:
    return chapter(snapshot.position, span, _entries(snapshot, span), with_struck=with_struck)
