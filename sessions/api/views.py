from django.http import HttpRequest, HttpResponse

from sessions import claims, commands, log, seating, snapshots
from sessions.addresses import origins_for_phones
from sessions.api import openapi
from sessions.api.bodies import Claim, NewSeat, NewTable, SeatChoice
from sessions.api.documents import line_document, seat_document, table_json
from sessions.api.endpoints import answer, body_of, json_route, passphrase_of, refused, token_of
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed, NotFound
from sessions.exports.exporting import download
from sessions.exports.importing import import_table
from sessions.exports.table_file import TABLE_FILE
from sessions.games import game_named
from sessions.live.hub import hub
from sessions.rates import client_of
from sessions.tokens import new_token


@json_route("POST")
def tables(request: HttpRequest) -> HttpResponse:
    client_of(request).check_passphrase(passphrase_of(request))
    client_of(request).spend("tables")
    body = parse(NewTable, body_of(request))
    game = game_named(body.game)
    settings = parse(game.settings_type, body.settings or {})
    token = new_token()
    return answer(seat_document(*seating.open_table(game, settings, body.name, token), token), 201)


@json_route("POST")
def seats(request: HttpRequest, code: str) -> HttpResponse:
    client_of(request).spend("seats")
    body = parse(NewSeat, body_of(request))
    token = new_token()
    snapshot, seat = seating.join(code, body.name, token, display=body.display)
    return answer(seat_document(snapshot, seat, token), 201)


@json_route("GET")
def free_seats(request: HttpRequest, code: str) -> HttpResponse:
    free = snapshots.current(code).free_seats()
    return answer({"free": [{"id": seat.id, "name": seat.name} for seat in free]})


@json_route("POST")
def links(request: HttpRequest, code: str) -> HttpResponse:
    link = claims.make_link(code, token_of(request), parse(SeatChoice, body_of(request)).seat)
    url = origins_for_phones(f"{request.scheme}://{request.get_host()}")[0] + link.path
    return answer({"key": link.key, "url": url, "expires_at": link.expires_at}, 201)


@json_route("POST")
def claim(request: HttpRequest, code: str) -> HttpResponse:
    client_of(request).spend("seats")
    body, token = parse(Claim, body_of(request)), new_token()
    if body.seat is None:
        snapshot, seat = claims.use_link(code, body.key or "", token)
    else:
        snapshot, seat = seating.claim(code, body.seat, token)
    return answer(seat_document(snapshot, seat, token), 201)


@json_route("GET")
def export(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshots.current(code)
    return download(snapshot, snapshot.seat_of(token_of(request)), client_of(request))


@json_route("POST")
def imports(request: HttpRequest) -> HttpResponse:
    client_of(request).check_passphrase(passphrase_of(request))
    client_of(request).spend("files")
    token = new_token()
    snapshot, seat = import_table(request.read(TABLE_FILE.most_bytes + 1), token)
    return answer(seat_document(snapshot, seat, token), 201)


@json_route("DELETE")
def delete(request: HttpRequest, code: str) -> HttpResponse:
    return answer({"deleted": seating.delete_table(code, token_of(request)).code})


@json_route("GET")
def table(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshots.current(code)
    return answer(table_json(snapshot, snapshot.seat_of(token_of(request))))


@json_route("POST")
def command(request: HttpRequest, code: str) -> HttpResponse:
    with client_of(request).sending_command(code, token_of(request)):
        done = commands.perform(code, token_of(request), body_of(request))
    return answer(table_json(done.snapshot, done.seat, result=done.result))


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
