"""The pages that read the log, and so cannot be live: the recap and the chronicle."""

from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from playbooks.pages.access import seated_in_the_city
from playbooks.rules.story.chronicle import Chapter, Span, chapter, spans
from playbooks.rules.story.front_matter import Section, front_matter
from playbooks.rules.story.markdown import TITLE, as_markdown
from sessions.engine import DISPLAY, NotFound
from sessions.pages import devices
from sessions.pages.access import page
from sessions.services import log, snapshots
from sessions.services.snapshots import Snapshot

# Far more than an evening of play. A recap opens on every phone at once, so it must stay cheap.
RECAP_ENTRIES = 2000


@require_safe
@page
def recap(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = seated_in_the_city(request, code)
    evenings = _evenings(snapshot)
    shown = evenings[-1:] if evenings[-1].day else evenings[-2:]
    chapters = [_chapter(snapshot, span, RECAP_ENTRIES) for span in shown]
    told = [each for each in chapters if each.span.day or each.highlights or each.deeds]
    return render(request, "gray-city/mc/recap.html", {"chapters": told})


@require_safe
@page
def chronicle(request: HttpRequest, code: str) -> HttpResponse:
    """One evening, the latest unless `evening` names another, or is `all`."""
    found = snapshots.current(code)
    if found.find_seat(devices.token_of(request)) is None:
        return redirect("table", code=found.code)
    snapshot, _ = seated_in_the_city(request, code)
    evenings = _evenings(snapshot)
    wanted = request.GET.get("evening", str(len(evenings)))
    shown = [span for span in evenings if wanted in ("all", str(span.number))]
    if not shown:
        raise NotFound(f"This chronicle has no such evening. Its last is {len(evenings)}.")
    context = {
        "game": snapshot.position.game,
        "code": snapshot.code,
        "title": TITLE,
        "sections": _front_matter(snapshot),
        "evenings": evenings,
        "wanted": wanted,
        "chapters": [_chapter(snapshot, span) for span in shown],
    }
    return render(request, "gray-city/mc/chronicle.html", context)


@require_safe
@page
def chronicle_file(request: HttpRequest, code: str) -> HttpResponse:
    snapshot, _ = seated_in_the_city(request, code)
    chapters = (_chapter(snapshot, span) for span in _evenings(snapshot))
    # The name holds nothing that anyone typed.
    name = content_disposition_header(True, f"gray-city-chronicle-{snapshot.code}.md")
    return HttpResponse(
        as_markdown(_front_matter(snapshot), chapters),
        "text/markdown; charset=utf-8",
        headers={"Content-Disposition": name},
    )


def _evenings(snapshot: Snapshot) -> list[Span]:
    return spans(snapshot.position.state.story, snapshot.position.version)


def _front_matter(snapshot: Snapshot) -> list[Section]:
    return front_matter(snapshot.position.view(DISPLAY))


def _chapter(snapshot: Snapshot, span: Span, most: int | None = None) -> Chapter:
    entries = span.within(log.history(snapshot, before=span.last_version + 1))
    return chapter(snapshot.position, span, islice(entries, most))
