from django.http import HttpRequest, HttpResponse

from sessions import commands, log, seating, snapshots
from sessions.api import openapi
from sessions.api.bodies import NewSeat, NewTable
from sessions.api.documents import line_document, seat_document, table_document
from sessions.api.endpoints import answer, body_of, json_route, refused, token_of
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed, NotFound
from sessions.games import game_named
from sessions.live.hub import hub
from sessions.tokens import new_token


@json_route("POST")
def tables(request: HttpRequest) -> HttpResponse:
    body = parse(NewTable, body_of(request))
    game = game_named(body.game)
    settings = parse(game.settings_type, body.settings or {})
    token = new_token()
    return answer(seat_document(*seating.open_table(game, settings, body.name, token), token), 201)


@json_route("POST")
def seats(request: HttpRequest, code: str) -> HttpResponse:
    body = parse(NewSeat, body_of(request))
    token = new_token()
    snapshot, seat = seating.join(code, body.name, token, display=body.display)
    return answer(seat_document(snapshot, seat, token), 201)


@json_route("GET")
def table(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshots.current(code)
    return answer(table_document(snapshot, snapshot.seat_of(token_of(request))))


@json_route("POST")
def command(request: HttpRequest, code: str) -> HttpResponse:
    done = commands.perform(code, token_of(request), body_of(request))
    return answer(table_document(done.snapshot, done.seat) | {"result": done.result})


@json_route("GET")
def log_page(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshots.current(code)
    seat = snapshot.seat_of(token_of(request))
    before = request.GET.get("before")
    if before is not None and not (before.isascii() and before.isdigit() and len(before) < 20):
        raise Malformed("“before” should be a version: a whole number, zero or more.")
    lines = log.page(snapshot, seat.viewer, None if before is None else int(before))
    return answer({"entries": [line_document(line) for line in lines]})


@json_route("GET")
def presence(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshots.current(code)
    snapshot.seat_of(token_of(request))
    return answer({"here": hub.here(snapshot.table_id)})


@json_route("GET")
def description(request: HttpRequest) -> HttpResponse:
    return answer(openapi.description())


def unknown(request: HttpRequest) -> HttpResponse:
    return refused(NotFound("The API has no such address. /api/v1/openapi.json lists them."))
