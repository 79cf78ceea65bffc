"""The pages before a seat: home, starting a game, and importing one."""

from urllib.parse import urlencode

from django.conf import settings as server
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from pydantic import BaseModel, Field

from sessions import files
from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed, Refusal
from sessions.files.groups.group_file import GROUP_FILE, GroupFile
from sessions.files.groups.importing import import_group
from sessions.files.importing import import_file, one_at_a_time
from sessions.files.plays.reading import is_a_list_of_plays
from sessions.files.table_file import TABLE_FILE
from sessions.files.updating import Outcome
from sessions.games import all_games
from sessions.pages import devices
from sessions.pages.access import admit, page, status_of
from sessions.pages.groups.files import after_group
from sessions.services import groups, snapshots
from sessions.services.tokens import code_in
from sessions.web.requests import guarded

TABLES_UNFOLDED = 4


class _Imported(BaseModel):
    outcome: Outcome
    code: str = Field(pattern="^[A-Z]{1,12}$")
    other: str = Field("", pattern="^[A-Z]{0,12}$")


@page
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


@page
def find_table(request: HttpRequest) -> HttpResponse:
    code = code_in(request.GET.get("code", ""))
    try:
        if not code:
            raise Malformed(msg("Type the code that your host’s screen shows."))
        with guarded(request, code):
            return redirect("table", code=snapshots.current(code).code)
    except Refusal as refusal:
        return _home(request, refusal)


def _home(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    own_groups = devices.own_groups(request)
    known = devices.device_seats(request)
    in_play = [held for held in known if held.table.is_in_play][:TABLES_UNFOLDED]
    context = {
        "games": all_games().values(),
        "own_groups": own_groups,
        "in_play": in_play,
        "folded": [held for held in known if held not in in_play],
        "refusal": refusal,
        "code": request.GET.get("code", ""),
        "pocket_url": server.POCKET_SITE and server.PUBLIC_URL + server.POCKET_URL,
    }
    return render(request, "lobby/home.html", context, status=status_of(refusal))


@page
def upload(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            admit(request, "files")
            uploads = request.FILES.getlist("file")
            if not uploads:
                raise Malformed(msg("Choose the file of a table or of a group."))
            with one_at_a_time:
                return _import(request, uploads[0].read(TABLE_FILE.most_bytes + 1))
        except Refusal as error:
            refusal = error
    elif "outcome" in request.GET:
        return render(request, "lobby/imported.html", dict(parse(_Imported, request.GET.dict())))
    context = {
        "updates": request.method != "POST" or "update" in request.POST,
        "refusal": refusal,
        "needs_passphrase": bool(server.PASSPHRASE),
        "own_groups": devices.own_groups(request),
    }
    return render(request, "lobby/import.html", context, status=status_of(refusal))


def _import(request: HttpRequest, content: bytes) -> HttpResponse:
    try:
        file = files.read_either(content, TABLE_FILE, GROUP_FILE)
    except Malformed:
        if is_a_list_of_plays(content):
            raise Malformed(
                msg(
                    "This is a list of plays. "
                    "It opens on a group’s page, under “Import and export”."
                )
            ) from None
        raise
    token, label = devices.token_of(request), devices.label_of(request)
    update = "update" in request.POST
    if isinstance(file, GroupFile):
        answer = request.POST.get("into")
        into = groups.with_key(answer, token) if answer else None
        may_ask = update and answer is None
        return after_group(import_group(file, token, label, into, update=update, may_ask=may_ask))
    asked = request.POST.get("group")
    group = groups.with_key(asked, token) if asked else None
    came = import_file(file, token, label, group=group, update=update)
    if came.outcome == "new":
        return redirect("screen", code=came.table.code, name="seats")
    told = {"outcome": came.outcome, "code": came.table.code, "other": came.other}
    return redirect(f"{reverse('import')}?{urlencode(told)}")
