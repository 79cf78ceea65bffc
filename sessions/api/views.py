"""The API's routes. A cookie never opens a seat here, which is why they need no CSRF check."""

from functools import partial
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import Query, Status
from pydantic import BeforeValidator

from sessions import commands
from sessions.api import (
    answers,
    device_views,
    file_views,
    group_views,
    openapi,
    picture_views,
    play_views,
    rule_views,
    statistics_views,
)
from sessions.api.access import NEEDS_SEAT, Passphrase, Update, admit, member_of, new_seat, seated
from sessions.api.app import api
from sessions.api.documents import table_json
from sessions.api.openapi import ANY_COMMAND, ANY_NEW_TABLE, TABLE_FILE_SCHEMA, takes
from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.refusals import Malformed
from sessions.files.copies import hosted_with
from sessions.files.exporting import download
from sessions.files.importing import import_file
from sessions.files.table_file import TABLE_FILE, TableFile
from sessions.games import game_named
from sessions.services import log, presence, seat_links, seating, snapshots
from sessions.services.addresses import origins_for_phones
from sessions.services.rate_limits import client_of
from sessions.services.tokens import new_token
from sessions.web import bodies
from sessions.web.requests import bearer_token, body_of, origin_of, time_zone_of
from sessions.web.responses import answer

__all__ = ["api"]

api.add_router("", device_views.router)
api.add_router("", file_views.router)
api.add_router("", group_views.router)
api.add_router("", picture_views.router)
api.add_router("", play_views.router)
api.add_router("", rule_views.router)
api.add_router("", statistics_views.router)

# `parse` is strict, and words mistakes as it does for commands.
NewSeat = Annotated[bodies.NewSeat, BeforeValidator(partial(parse, bodies.NewSeat))]
SeatChoice = Annotated[bodies.SeatChoice, BeforeValidator(partial(parse, bodies.SeatChoice))]
Claim = Annotated[bodies.Claim, BeforeValidator(partial(parse, bodies.Claim))]

Before = Annotated[int | None, Query(ge=0, description="Only entries older than this version.")]
Active = Annotated[bool, Query(description="Also the seats that have lately sent a request.")]

NEW_SEAT = {201: answers.SeatAnswer}


@api.post("/tables", response=NEW_SEAT, openapi_extra=takes(ANY_NEW_TABLE))
def open_table(request: HttpRequest, passphrase: Passphrase = "") -> answers.SeatAnswer:
    """Open a table. Its creator is the host."""
    admit(request, passphrase, "tables")
    body, token = parse(bodies.NewTable, body_of(request)), new_token()
    game = game_named(body.game)
    settings = parse(game.settings_type, body.settings or {})
    group = member_of(request, body.group) if body.group else None
    return new_seat(*seating.open_table(game, settings, body.name, token, group=group), token)


@api.post(
    "/imports",
    response={200: answers.ImportAnswer, **NEW_SEAT},
    openapi_extra=takes(TABLE_FILE_SCHEMA),
)
def import_table(
    request: HttpRequest, passphrase: Passphrase = "", update: Update = False
) -> Status[answers.SeatAnswer]:
    """Open a table's file as a new table, with the importer as its host. `update` answers 200."""
    admit(request, passphrase, "files")
    sent = bearer_token(request) if update else None
    token = sent if sent and hosted_with(sent).exists() else new_token()
    came = import_file(request.read(TABLE_FILE.most_bytes + 1), token, update=update)
    seat = new_seat(came.table, came.table.seat_of(token), token)
    if not update:
        return Status(201, seat)
    return Status(200, answers.ImportAnswer(**dict(seat), outcome=came.outcome, other=came.other))


@api.post("/tables/{code}/seats", response=NEW_SEAT)
def join_table(request: HttpRequest, code: str, body: NewSeat) -> answers.SeatAnswer:
    """Take a seat."""
    client_of(request).spend("seats")
    token = new_token()
    return new_seat(*seating.join(code, body.name, token, display=body.display), token)


@api.get("/tables/{code}/seats", response=answers.FreeSeatsAnswer)
def read_free_seats(request: HttpRequest, code: str) -> dict[str, Any]:
    """The seats that can be claimed."""
    free = snapshots.current(code).free_seats()
    return {"free": [{"id": seat.id, "name": seat.name} for seat in free]}


@api.post("/tables/{code}/links", response={201: answers.LinkAnswer}, openapi_extra=NEEDS_SEAT)
def make_link(request: HttpRequest, code: str, body: SeatChoice) -> answers.LinkAnswer:
    """Make a one-use link that moves a seat to another device."""
    link = seat_links.make_link(code, bearer_token(request), body.seat)
    url = origins_for_phones(origin_of(request))[0] + link.path
    return answers.LinkAnswer(key=link.key, url=url, expires_at=link.expires_at)


@api.post("/tables/{code}/claims", response=NEW_SEAT)
def claim_seat(request: HttpRequest, code: str, body: Claim) -> answers.SeatAnswer:
    """Take a free seat, or use a link. Whoever held the seat is signed out."""
    client_of(request).spend("seats")
    token = new_token()
    if body.seat is None:
        return new_seat(*seat_links.use_link(code, body.key or "", token), token)
    return new_seat(*seating.claim(code, body.seat, token), token)


@api.get("/tables/{code}", response=answers.TableAnswer, openapi_extra=NEEDS_SEAT)
def read_table(request: HttpRequest, code: str) -> HttpResponse:
    """The table as you see it."""
    return answer(table_json(*seated(request, code)))


@api.delete("/tables/{code}", response=answers.DeletedAnswer, openapi_extra=NEEDS_SEAT)
def delete_table(request: HttpRequest, code: str) -> answers.DeletedAnswer:
    """Delete the table for good. For the host."""
    return answers.DeletedAnswer(deleted=seating.delete_table(code, bearer_token(request)).code)


@api.post(
    "/tables/{code}/commands",
    response=answers.CommandAnswer,
    openapi_extra=NEEDS_SEAT | takes(ANY_COMMAND),
)
def send_command(request: HttpRequest, code: str) -> HttpResponse:
    """Send one of the table's game's commands."""
    token = bearer_token(request)
    with client_of(request).sending_command(code, token):
        done = commands.perform(code, token, body_of(request), time_zone_of(request))
    presence.note_request((done.snapshot.table_id, done.seat.id), presence.PROGRAM_SECONDS)
    return answer(table_json(done.snapshot, done.seat, result=done.result))


@api.get("/tables/{code}/log", response=answers.LogAnswer, openapi_extra=NEEDS_SEAT)
def read_log(request: HttpRequest, code: str, before: Before = None) -> answers.LogAnswer:
    """A page of the log, newest first."""
    snapshot, seat = seated(request, code)
    if before is not None and before >= 10**19:
        raise Malformed(msg("“before” is larger than any version."))
    lines = log.page(snapshot, seat.viewer, before)
    return answers.LogAnswer.model_validate({"entries": lines}, from_attributes=True)


@api.get("/tables/{code}/presence", response=answers.PresenceAnswer, openapi_extra=NEEDS_SEAT)
def read_presence(
    request: HttpRequest, code: str, active: Active = False
) -> answers.PresenceAnswer:
    """Who is connected now."""
    snapshot, _ = seated(request, code)
    table_id, seats = snapshot.table_id, snapshot.position.party.seats
    here = presence.ActiveSeats(table_id, seats) if active else presence.seats_here(table_id)
    return answers.PresenceAnswer(here=list(here))


@api.get("/tables/{code}/export", response=TableFile, openapi_extra=NEEDS_SEAT)
def export_table(request: HttpRequest, code: str) -> HttpResponse:
    """The table's file. For the host, and in Gray City the MC."""
    return download(*seated(request, code), client_of(request))


@api.get("/openapi.json", include_in_schema=False)
def describe_api(request: HttpRequest) -> HttpResponse:
    return answer(openapi.description())
