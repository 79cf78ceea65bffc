"""A group's import and export.

The server keeps nothing between a preview and its import: the page sends the file both times.
"""

from collections import Counter
from typing import Any
from urllib.parse import urlencode

from django.conf import settings as server
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from pydantic import BaseModel

from sessions import files
from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed, Refusal
from sessions.files.groups import exporting
from sessions.files.groups.group_file import GROUP_FILE, GroupFile, contents
from sessions.files.groups.importing import Added, import_group, is_empty
from sessions.files.importing import one_at_a_time
from sessions.files.kinds import kind_of
from sessions.files.plays import csv_writing, importing, reading
from sessions.files.plays.found import Ambiguous, Reading
from sessions.games import all_games
from sessions.models import Group
from sessions.pages import devices
from sessions.pages.access import page, seated, status_of
from sessions.pages.groups.access import group_page
from sessions.services import plays
from sessions.services.rate_limits import client_of
from sessions.web.requests import time_zone_of

PLAYS_SHOWN, CHANGES_SHOWN = 3, 5
# Django takes 1,000 fields in a form, and a phone only so many options.
NAMES_SHOWN, GAMES_SHOWN, PEOPLE_OFFERED = 500, 400, 60


class _CsvQuery(BaseModel):
    separator: csv_writing.Separator = "comma"


class _Added(BaseModel):
    plays: int | None = None
    people: int = 0
    tables: int = 0
    replaced: int = 0
    skipped: int = 0
    updated: int = 0
    folded: int = 0
    both: int = 0
    moved: int = 0


@group_page
def overview(request: HttpRequest, group: Group) -> HttpResponse:
    refusal = None
    context: dict[str, Any] = {"group": group}
    if request.method == "POST":
        try:
            client_of(request).spend("files")
            with one_at_a_time:
                if done := _take_file(request, group, context):
                    return done
        except Ambiguous as question:
            context["question"] = question
        except Refusal as error:
            refusal = error
    else:
        context["added"] = parse(_Added, request.GET.dict(), strict=False)
    choice = exporting.choose_tables(group, [devices.token_of(request)])
    context |= {
        "refusal": refusal,
        "plays": plays.of_group(group).count(),
        "tables": len(choice.included),
        "left_out": [(table, all_games()[table.game], why) for table, why in choice.left_out],
    }
    return render(request, "groups/files.html", context, status=status_of(refusal))


def _take_file(request: HttpRequest, group: Group, context: dict[str, Any]) -> HttpResponse | None:
    """Adds the preview to the context before it imports, so that a refusal keeps the choices."""
    if not (uploads := request.FILES.getlist("file")):
        raise Malformed(msg("Choose a file first."))
    file, form = reading.opened(uploads[0].read(server.MOST_IMPORT_BYTES + 1)), request.POST
    if isinstance(file, dict) and kind_of(file) is GROUP_FILE:
        return _take_group(request, group, files.read(file, GROUP_FILE), context)
    answers = {name: form[name] for name in ("date_order", "decimal_mark") if name in form}
    context["answers"] = answers
    zone = group.time_zone or time_zone_of(request)
    found = reading.plays_in(file, parse(Reading, {**answers, "time_zone": zone}))
    chosen = {"match": form.getlist("match"), "wins": form.getlist("wins")}
    choices = parse(importing.Choices, {**chosen, "changed": form.get("changed", "skip")})
    preview = importing.preview(group, found, choices)
    context |= _shown(group, preview) | {"if_changed": form.get("changed")}
    # Matching a name can bring up a changed play that the last preview did not ask about.
    if "confirm" not in form or (preview.changed and "changed" not in form):
        return None
    had = group.people.count()
    done = importing.import_plays(group, found, choices)
    changed = Counter({choices.changed: len(done.changed)})
    return after_import(
        group,
        len(done.new) + changed["keep-both"],
        group.people.count() - had,
        0,
        replaced=changed["replace"],
        skipped=changed["skip"],
    )


def _shown(group: Group, preview: importing.Preview) -> dict[str, Any]:
    people = {it.uid: it for it in group.people.order_by("is_guest", "id")}
    offered = list(people.values())[:PEOPLE_OFFERED]
    names = [
        (match, offered if not guess or guess in offered else [*offered, guess])
        for match in list(preview.matches.values())[:NAMES_SHOWN]
        for guess in [people.get(match.to)]
    ]
    return {
        "preview": preview,
        "summary": reading.summary(preview.found),
        "latest": sorted(preview.new, key=lambda it: it.ended_at, reverse=True)[:PLAYS_SHOWN],
        "strangers": [each for each in names if not each[0].is_known],
        "familiar": [each for each in names if each[0].is_known],
        "scorings": preview.scorings[:GAMES_SHOWN],
        "more_scorings": len(preview.scorings[GAMES_SHOWN:]),
        "changes": preview.changed[:CHANGES_SHOWN],
        "more_changes": len(preview.changed[CHANGES_SHOWN:]),
        "more_names": len(preview.matches) - len(names),
    }


def _take_group(
    request: HttpRequest, group: Group, file: GroupFile, context: dict[str, Any]
) -> HttpResponse | None:
    context |= {
        "group_file": file,
        "summary": contents(file),
        "is_another": file.id != group.uid and not is_empty(group),
        "needs_passphrase": bool(server.PASSPHRASE and file.tables),
    }
    if "confirm" not in request.POST:
        return None
    if file.tables:
        client_of(request).check_passphrase(request.POST.get("passphrase", ""))
    token, label = devices.token_of(request), devices.label_of(request)
    return after_group(import_group(file, token, label, group, update="update" in request.POST))


def after_group(added: Added) -> HttpResponse:
    return after_import(
        added.group,
        added.plays,
        added.people,
        len(added.codes("new")),
        updated=len(added.codes("replaced", "folded")),
        folded=len(added.codes("folded", "older-kept")),
        both=len(added.codes("both")),
        moved=added.moved,
        skipped=added.differing,
    )


def after_import(group: Group, plays: int, people: int, tables: int, **more: int) -> HttpResponse:
    counts = urlencode(
        {"plays": plays, "people": people, "tables": tables}
        | {name: it for name, it in more.items() if it}
    )
    return redirect(f"{group.url}files/?{counts}")


@group_page
def export(request: HttpRequest, group: Group) -> HttpResponse:
    client_of(request).spend("files")
    tokens = [] if request.GET.get("tables") == "false" else [devices.token_of(request)]
    return exporting.download(group, tokens)


@group_page
def group_plays(request: HttpRequest, group: Group) -> HttpResponse:
    separator = parse(_CsvQuery, request.GET.dict()).separator
    return csv_writing.of_group(group, separator, client_of(request))


@page
def table_plays(request: HttpRequest, code: str) -> HttpResponse:
    separator = parse(_CsvQuery, request.GET.dict()).separator
    return csv_writing.of_table(seated(request, code)[0], separator, client_of(request))
