"""The API's routes for plays as CSV, for lists of plays, and for a group's file."""

from datetime import date
from typing import Annotated

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from ninja import Header, Query, Router
from pydantic import BaseModel, Field

from sessions import files
from sessions.api.access import NEEDS_SEAT, Passphrase, Update, admit, member_of, seated
from sessions.api.openapi import takes
from sessions.engine.result import Standing
from sessions.files.groups import exporting
from sessions.files.groups.group_file import GROUP_FILE, GroupFile
from sessions.files.groups.importing import import_group
from sessions.files.importing import one_at_a_time
from sessions.files.plays import csv_writing, importing, reading
from sessions.files.plays.csv_writing import Separator
from sessions.files.plays.found import DateOrder, DecimalMark, Found, Reading
from sessions.files.updating import Outcome
from sessions.models import Group
from sessions.services import groups
from sessions.services.rate_limits import client_of
from sessions.services.tokens import new_token
from sessions.web.requests import bearer_token, time_zone_of

router = Router()

MOST_SEAT_TOKENS = 1000

_CSV = {"text/csv": {"schema": {"type": "string"}}}
GIVES_CSV = NEEDS_SEAT | {"responses": {200: {"description": "OK", "content": _CSV}}}
TAKES_PLAYS = NEEDS_SEAT | {
    "requestBody": {
        "required": True,
        "content": _CSV | {"application/json": {"schema": {"type": "object"}}},
    }
}
TAKES_GROUP = takes(GroupFile.__name__)

Seats = Annotated[
    str,
    Header(
        alias="Companion-Seats",
        description="More tokens, with commas between them, whose tables the file should hold.",
    ),
]


class ImportChoices(importing.Choices):
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None


class NameMatch(BaseModel):
    name: str
    plays: int
    to: str = Field(description="A person's id, `new` or `guest`.")


class GameScoring(BaseModel):
    title: str
    plays: int
    wins: str = Field(description="`high` or `low`.")


class ChangedPlay(BaseModel):
    id: str = Field(description="Of the group's play.")
    title: str
    day: date
    players: list[Standing] = Field(description="As the file has them.")


class PlayImportAnswer(BaseModel):
    source: str = Field(description="`companion-csv`, `spreadsheet` or `bg-stats`.")
    new: int
    known: int = Field(description="The plays that the group has already, or has deleted.")
    changed: list[ChangedPlay] = Field(description="Those that it has with another result.")
    games: list[GameScoring] = Field(description="Those with plays that name no winner.")
    first_day: date | None
    last_day: date | None
    names: list[NameMatch]
    notes: list[str] = Field(description="What was left out or assumed.")


class LeftOutTable(BaseModel):
    code: str
    why: str


class ExportPreviewAnswer(BaseModel):
    tables: list[str] = Field(description="The codes of those that the file would hold.")
    left_out: list[LeftOutTable]


class TableCopy(BaseModel):
    code: str
    outcome: Outcome
    other: str


class GroupImportAnswer(BaseModel):
    """What was added."""

    group: str
    token: str = Field(description="It is in the group, and holds a seat at each new table.")
    people: int
    plays: int
    tables: list[str] = Field(description="The codes of the new ones.")
    copies: list[TableCopy] = Field(description="With `update`, those that had a copy here.")
    moved: int = Field(description="Tables that came over from another of your groups.")
    differing: int = Field(description="Plays that stand, though the file has other results.")


@router.get("/tables/{code}/plays.csv", openapi_extra=GIVES_CSV)
def export_table_plays(
    request: HttpRequest, code: str, separator: Separator = "comma"
) -> HttpResponse:
    """The games that were finished at this table, with a row for each player of each."""
    return csv_writing.of_table(seated(request, code)[0], separator, client_of(request))


@router.get("/groups/{group}/plays.csv", openapi_extra=GIVES_CSV)
def export_group_plays(
    request: HttpRequest, group: str, separator: Separator = "comma"
) -> HttpResponse:
    """The group's plays, with a row for each player of each."""
    return csv_writing.of_group(member_of(request, group), separator, client_of(request))


@router.post(
    "/groups/{group}/play-imports/preview", response=PlayImportAnswer, openapi_extra=TAKES_PLAYS
)
def preview_play_import(
    request: HttpRequest, group: str, choices: Query[ImportChoices]
) -> PlayImportAnswer:
    """What importing this CSV or BG Stats export would do. Nothing is stored."""
    own = member_of(request, group)
    return _answer(importing.preview(own, _found(request, own, choices), choices))


@router.post("/groups/{group}/play-imports", response=PlayImportAnswer, openapi_extra=TAKES_PLAYS)
def import_plays(
    request: HttpRequest, group: str, choices: Query[ImportChoices]
) -> PlayImportAnswer:
    """Add the plays of a CSV or BG Stats export that the group does not have."""
    own = member_of(request, group)
    return _answer(importing.import_plays(own, _found(request, own, choices), choices))


def _body(request: HttpRequest) -> bytes:
    return request.read(settings.MOST_IMPORT_BYTES + 1)


def _found(request: HttpRequest, group: Group, choices: ImportChoices) -> Found:
    client_of(request).spend("files")
    how = Reading(
        date_order=choices.date_order,
        decimal_mark=choices.decimal_mark,
        time_zone=group.time_zone or time_zone_of(request),
    )
    with one_at_a_time:
        return reading.plays_in(reading.opened(_body(request)), how)


def _answer(preview: importing.Preview) -> PlayImportAnswer:
    days = [play.day for play in preview.found.plays]
    return PlayImportAnswer(
        source=preview.found.source,
        new=len(preview.new),
        known=preview.known,
        changed=[
            ChangedPlay(
                id=it.had.uid, title=it.play.title, day=it.play.day, players=it.play.players
            )
            for it in preview.changed
        ],
        games=[GameScoring(**vars(it)) for it in preview.scorings],
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        names=[
            NameMatch(name=it.name, plays=it.plays, to=it.to) for it in preview.matches.values()
        ],
        notes=list(map(str, preview.found.notes)),
    )


def _tokens(request: HttpRequest, seats: str) -> list[str]:
    more = [token.strip() for token in seats.split(",")[:MOST_SEAT_TOKENS]]
    return [token for token in (bearer_token(request), *more) if token]


@router.get("/groups/{group}/export", response=GroupFile, openapi_extra=NEEDS_SEAT)
def export_group(
    request: HttpRequest, group: str, tables: bool = True, seats: Seats = ""
) -> HttpResponse:
    """The group's file, with the tables that these tokens may export."""
    own = member_of(request, group)
    client_of(request).spend("files")
    return exporting.download(own, _tokens(request, seats) if tables else [])


@router.get(
    "/groups/{group}/export/preview", response=ExportPreviewAnswer, openapi_extra=NEEDS_SEAT
)
def preview_group_export(
    request: HttpRequest, group: str, seats: Seats = ""
) -> ExportPreviewAnswer:
    """Which tables the group's file would hold, and why it would leave the others out."""
    choice = exporting.choose_tables(member_of(request, group), _tokens(request, seats))
    return ExportPreviewAnswer(
        tables=[table.code for table, _, _ in choice.included],
        left_out=[LeftOutTable(code=table.code, why=str(why)) for table, why in choice.left_out],
    )


@router.post(
    "/groups/{group}/imports", response=GroupImportAnswer, openapi_extra=NEEDS_SEAT | TAKES_GROUP
)
def import_into_group(
    request: HttpRequest, group: str, passphrase: Passphrase = "", update: Update = False
) -> GroupImportAnswer:
    """Add what this group lacks of a group's file."""
    own = member_of(request, group)
    admit(request, passphrase, "files")
    return _import(request, bearer_token(request) or "", own, update)


@router.post("/group-imports", response={201: GroupImportAnswer}, openapi_extra=TAKES_GROUP)
def import_as_group(
    request: HttpRequest, passphrase: Passphrase = "", update: Update = False
) -> GroupImportAnswer:
    """Open a group's file as a new group. With a token that is in a copy of it, add to that."""
    admit(request, passphrase, "files")
    token = bearer_token(request)
    return _import(
        request, token if token and groups.of_device(token) else new_token(), None, update
    )


def _import(
    request: HttpRequest, token: str, into: Group | None, update: bool
) -> GroupImportAnswer:
    with one_at_a_time:
        added = import_group(
            files.read(_body(request), GROUP_FILE), token, into=into, update=update
        )
    return GroupImportAnswer(
        group=added.group.key,
        token=token,
        people=added.people,
        plays=added.plays,
        tables=added.codes("new"),
        copies=[
            TableCopy(code=it.table.code, outcome=it.outcome, other=it.other)
            for it in added.tables
            if it.outcome != "new"
        ],
        moved=added.moved,
        differing=added.differing,
    )
