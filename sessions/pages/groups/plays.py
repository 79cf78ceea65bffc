"""A group's plays: the list, one play, and the form that enters or edits one."""

import json
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from sessions.engine.entered_plays import NewPlay, PlayChange
from sessions.engine.messages import english
from sessions.engine.parsing import parse
from sessions.engine.plays import MOST_PLAYERS
from sessions.engine.refusals import Refusal
from sessions.files.plays.bg_stats import send_url
from sessions.games import all_games
from sessions.models import Group, PlayRecord
from sessions.pages.access import status_of
from sessions.pages.groups import play_form
from sessions.pages.groups.access import group_page
from sessions.screens.plays import listed_plays, play_context
from sessions.services import entering, people, play_lists, plays
from sessions.services.tokens import digest, new_uid
from sessions.web.requests import time_zone_of

MOST_DELETED = 48


@group_page
def index(request: HttpRequest, group: Group) -> HttpResponse:
    title, person, deleted = (request.GET.get(it, "") for it in ("game", "person", "deleted"))
    found = play_lists.matching(group, title, person).defer("lines", "chart", "notes")
    shown = play_lists.page_of(found, request.GET.get("page", 1))
    titles = play_lists.titles(group)
    if title:
        title = titles.setdefault(people.key_of(title), title)
    gone = group.plays.filter(uid=deleted, is_deleted=True)
    restorable = play_lists.matching(group, title, person, deleted=True).with_players()
    context = {
        "group": group,
        "tab": "plays",
        "page": shown,
        "plays": listed_plays(shown),
        "titles": sorted(titles.values(), key=people.key_of),
        "people": group.people.order_by("is_guest", "id"),
        "chosen": {"game": title, "person": person},
        "deleted_plays": listed_plays(restorable.defer("lines", "chart", "notes")[:MOST_DELETED]),
        "deleted": gone.first() if deleted and deleted.isprintable() else None,
    }
    return render(request, "plays/index.html", context)


@group_page
def play(request: HttpRequest, group: Group, play: str) -> HttpResponse:
    record = plays.with_uid(group, play)
    if "delete" in request.POST:
        plays.set_deleted(record, is_deleted=True)
        return redirect(reverse("plays", args=[group.key], query={"deleted": record.uid}))
    if "restore" in request.POST:
        plays.set_deleted(record, is_deleted=False)
        return redirect("play", group=group.key, play=record.uid)
    tables = group.tables.filter(plays__play=record, archived=False).order_by("-played_at")
    context = {"group": group, "code": tables.values_list("code", flat=True).first()}
    context["bg_stats"] = send_url(record)
    return render(request, "plays/play.html", play_context(record) | context)


@group_page
def enter(request: HttpRequest, group: Group) -> HttpResponse:
    def save(typed: play_form.Typed) -> PlayRecord:
        fields = play_form.fields_of(typed, entering.game_titled(typed.title))
        # The same form sent twice is one play. Filled in anew after Back, it is another.
        fields["id"] = digest(json.dumps([typed.once, fields]))[:32]
        return entering.enter(group, parse(NewPlay, fields), time_zone_of(request))

    today = entering.today(group, time_zone_of(request))
    blank = play_form.Typed(
        once=new_uid(), title=request.GET.get("game", ""), day=today.isoformat()
    )
    return _form_page(request, group, None, blank, save)


@group_page
def edit(request: HttpRequest, group: Group, play: str) -> HttpResponse:
    record = plays.with_uid(group, play)
    data = plays.data_of(record)

    def save(typed: play_form.Typed) -> PlayRecord:
        fields = play_form.fields_of(typed, entering.game_titled(typed.title, data))
        return entering.edit(group, record.uid, parse(PlayChange, fields))

    filled = play_form.filled_from(data, all_games().get(record.game))
    return _form_page(request, group, record, filled, save)


def _form_page(
    request: HttpRequest,
    group: Group,
    record: PlayRecord | None,
    typed: play_form.Typed,
    save: Callable[[play_form.Typed], PlayRecord],
) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        typed = play_form.typed_in(request.POST)
        try:
            return redirect("play", group=group.key, play=save(typed).uid)
        except Refusal as error:
            refusal = error
    games = all_games().values()
    ours = {people.key_of(game.title): english(game.title) for game in games}
    context = {
        "group": group,
        "play": record,
        "typed": typed,
        "rows": typed.rows_to_show(),
        "most_players": MOST_PLAYERS,
        "regulars": people.regulars_of(group),
        "titles": (play_lists.titles(group) | ours).values(),
        "roles": [name for game in games for name in game.role_names.values()],
        "modes": [name for game in games for name in game.mode_names.values()],
        "refusal": refusal,
    }
    return render(request, "plays/form.html", context, status=status_of(refusal))
