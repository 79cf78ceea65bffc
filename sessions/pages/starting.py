"""Starting a game, with the group's faces and what it played last time."""

from typing import Any

from django.conf import settings as server
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sessions.engine.game import AnyGame
from sessions.engine.parsing import parse
from sessions.engine.refusals import Refusal
from sessions.games import game_at
from sessions.models import Group, Setup
from sessions.pages import devices
from sessions.pages.access import admit, page, status_of
from sessions.pages.forms import settings_from, typed_name
from sessions.services import groups, library, people, seating, tables_in_groups
from sessions.web.bodies import NewSeat
from sessions.web.requests import time_zone_of


@page
def start(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_at(slug)
    own_groups = devices.own_groups(request)
    asked = request.POST.get("group") or request.GET.get("group")
    group = min(own_groups, key=lambda it: it.key != asked, default=None)
    setups = library.setups_of(group, game) if group else []
    own_name = devices.last_name(devices.device_seats(request))
    name, setup, refusal = own_name, _kept(setups, request.GET.get("setup")), None
    if request.method == "POST":
        try:
            name, setup = typed_name(request), settings_from(request.POST)
            group = groups.with_key(asked, devices.token_of(request)) if asked else group
            return _open(request, game, group, setup, name, own_name)
        except Refusal as error:
            refusal = error
    context = {
        "game": game,
        "name": name,
        "setup": setup,
        "setups": setups,
        "group": group,
        "own_groups": own_groups,
        "regulars": people.regulars_of(group) if group else (),
        "refusal": refusal,
        "query": request.GET,
        "needs_passphrase": bool(server.PASSPHRASE),
    }
    return render(request, "lobby/start.html", context, status=status_of(refusal))


def _kept(setups: list[Setup], title: str | None) -> dict[str, Any] | None:
    """The settings kept under that title or, with none given, the latest."""
    found = [it for it in setups if title is None or it.title_key == people.key_of(title)]
    return found[0].settings if found else None


def _open(
    request: HttpRequest,
    game: AnyGame,
    group: Group | None,
    setup: dict[str, Any],
    name: str,
    own_name: str,
) -> HttpResponse:
    settings = parse(game.settings_type, setup, strict=False)
    # Whoever starts a game for others is more likely to be themselves than its first player.
    is_playing = any(own_name == it or own_name in _as_list(it) for it in setup.values())
    name = name or (own_name if own_name and is_playing else str(game.host_name(settings)))
    host = parse(NewSeat, {"name": name})
    admit(request, "tables")
    token, label = devices.token_of(request), devices.label_of(request)
    snapshot, _ = seating.open_table(
        game, settings, host.name, token, label, group=group, as_guests="guests" in request.POST
    )
    groups.change(tables_in_groups.group_of(snapshot), time_zone=time_zone_of(request) or None)
    return redirect("table", code=snapshot.code)


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else []
