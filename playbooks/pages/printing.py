"""Pages for paper: a cat's sheet, blank sheets, and the MC's reference."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from playbooks.pages.access import seated_in_the_city
from playbooks.rules.cats.library import playbook_in, playbook_of
from playbooks.rules.story.lists import mc_lists
from playbooks.screens.world import playbooks_at
from sessions.engine import NotFound, View, msg
from sessions.pages.access import page

SHEETS = "gray-city/world/paper/sheets.html"


def _view(request: HttpRequest, code: str) -> View:
    snapshot, seat = seated_in_the_city(request, code)
    return snapshot.position.view(seat.viewer)


@page
def filled_sheet(request: HttpRequest, code: str, cat_id: str) -> HttpResponse:
    view = _view(request, code)
    cat = next((cat for cat in view["cats"] if cat["id"] == cat_id), None)
    if cat is None:
        raise NotFound(msg("There is no such cat at this table."))
    context = {
        "code": code,
        "title": cat["name"],
        "playbooks": [playbook_of(view, cat)],
        "cat": cat,
        "bonded": [
            (other["name"], playbook_in(view, other["playbook"]).bond)
            for other in view["cats"]
            if other["bond"] == cat_id and not other["retired"]
        ],
    }
    return render(request, SHEETS, context)


@page
def blank_sheets(request: HttpRequest, code: str, slug: str | None = None) -> HttpResponse:
    playbooks = [it for it in playbooks_at(_view(request, code)) if slug in (None, it.slug)]
    if not playbooks:
        raise NotFound(msg("There is no such playbook at this table."))
    title = playbooks[0].name if slug else msg("Blank sheets")
    return render(request, SHEETS, {"code": code, "title": title, "playbooks": playbooks})


@page
def mc_reference(request: HttpRequest, code: str) -> HttpResponse:
    setting = _view(request, code)["world"]["setting"]
    context = {
        "code": code,
        "title": msg("The MC’s reference"),
        "mc": mc_lists(),
        "setting": setting,
    }
    return render(request, "gray-city/world/paper/mc.html", context)
