"""The pages before a seat: home, starting a game, and importing one."""

from django.conf import settings as server
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed, Refusal
from sessions.files.importing import import_file
from sessions.files.table_file import TABLE_FILE
from sessions.games import all_games, game_at
from sessions.pages import devices
from sessions.pages.access import page
from sessions.pages.forms import settings_from, typed_name
from sessions.services import seating, snapshots
from sessions.services.rate_limits import RateKind, client_of
from sessions.services.tokens import code_in
from sessions.web.bodies import NewSeat
from sessions.web.requests import guarded

TABLES_UNFOLDED = 4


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
    known = devices.device_seats(request)
    in_play = [held for held in known if held.table.is_in_play][:TABLES_UNFOLDED]
    context = {
        "games": all_games().values(),
        "in_play": in_play,
        "folded": [held for held in known if held not in in_play],
        "refusal": refusal,
        "code": request.GET.get("code", ""),
    }
    return render(request, "lobby/home.html", context, status=refusal.status if refusal else 200)


@page
def start(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_at(slug)
    known = devices.device_seats(request)
    name, setup, refusal = devices.last_name(known), devices.last_setup(known, game), None
    if request.method == "POST":
        try:
            name, setup = typed_name(request), settings_from(request.POST)
            settings = parse(game.settings_type, setup, strict=False)
            host = parse(NewSeat, {"name": name or game.host_name(settings)})
            _admit(request, "tables")
            token, label = devices.token_of(request), devices.label_of(request)
            snapshot, _ = seating.open_table(game, settings, host.name, token, label)
            return redirect("table", code=snapshot.code)
        except Refusal as error:
            refusal = error
    context = {
        "game": game,
        "name": name,
        "setup": setup,
        "refusal": refusal,
        "query": request.GET,
        "needs_passphrase": bool(server.PASSPHRASE),
    }
    return render(request, "lobby/start.html", context, status=refusal.status if refusal else 200)


@page
def upload(request: HttpRequest) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            _admit(request, "files")
            files = request.FILES.getlist("file")
            if not files:
                raise Malformed(msg("Choose the file that a table’s host downloaded."))
            content = files[0].read(TABLE_FILE.most_bytes + 1)
            snapshot, _ = import_file(content, devices.token_of(request), devices.label_of(request))
            return redirect("screen", code=snapshot.code, name="seats")
        except Refusal as error:
            refusal = error
    context = {"refusal": refusal, "needs_passphrase": bool(server.PASSPHRASE)}
    return render(request, "lobby/import.html", context, status=refusal.status if refusal else 200)


def _admit(request: HttpRequest, kind: RateKind) -> None:
    client = client_of(request)
    client.check_passphrase(request.POST.get("passphrase", ""))
    client.spend(kind)
