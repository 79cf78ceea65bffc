"""What the OpenAPI file says of each route."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from sessions.api import answers
from sessions.api.bodies import Claim, NewSeat, SeatChoice
from sessions.exports.table_file import TableFile

# Bodies that are one of several types, which `openapi` puts together from the games.
ANY_NEW_TABLE = "AnyNewTable"
ANY_COMMAND = "AnyCommand"

BEFORE = {
    "name": "before",
    "in": "query",
    "description": "Only entries older than this version.",
    "schema": {"type": "integer", "minimum": 0},
}
PASSPHRASE = {
    "name": "Companion-Passphrase",
    "in": "header",
    "description": "Only where the server has one.",
    "schema": {"type": "string"},
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    name: str
    summary: str
    answer: type[BaseModel]
    status: int = 200
    body: type[BaseModel] | str | None = None
    needs_seat: bool = True
    parameters: tuple[dict[str, Any], ...] = ()


ROUTES = [
    Route(
        "post",
        "/tables",
        "open_table",
        "Open a table. Its creator is the host.",
        answers.SeatAnswer,
        status=201,
        body=ANY_NEW_TABLE,
        parameters=(PASSPHRASE,),
        needs_seat=False,
    ),
    Route(
        "post",
        "/tables/{code}/seats",
        "join_table",
        "Take a seat.",
        answers.SeatAnswer,
        status=201,
        body=NewSeat,
        needs_seat=False,
    ),
    Route("get", "/tables/{code}", "read_table", "The table as you see it.", answers.TableAnswer),
    Route(
        "post",
        "/tables/{code}/commands",
        "send_command",
        "Send one of the table's game's commands.",
        answers.CommandAnswer,
        body=ANY_COMMAND,
    ),
    Route(
        "get",
        "/tables/{code}/log",
        "read_log",
        "A page of the log, newest first.",
        answers.LogAnswer,
        parameters=(BEFORE,),
    ),
    Route(
        "get",
        "/tables/{code}/presence",
        "read_presence",
        "Who is connected now.",
        answers.PresenceAnswer,
    ),
    Route(
        "get",
        "/tables/{code}/seats",
        "read_free_seats",
        "The seats that can be claimed.",
        answers.FreeSeatsAnswer,
        needs_seat=False,
    ),
    Route(
        "post",
        "/tables/{code}/links",
        "make_link",
        "Make a one-use link that moves a seat to another device.",
        answers.LinkAnswer,
        status=201,
        body=SeatChoice,
    ),
    Route(
        "post",
        "/tables/{code}/claims",
        "claim_seat",
        "Take a free seat, or use a link. Whoever held the seat is signed out.",
        answers.SeatAnswer,
        status=201,
        body=Claim,
        needs_seat=False,
    ),
    Route(
        "get", "/tables/{code}/export", "export_table", "The table's file. For the host.", TableFile
    ),
    Route(
        "post",
        "/imports",
        "import_table",
        "Open a table's file as a new table, with the importer as its host.",
        answers.SeatAnswer,
        status=201,
        body=TableFile,
        parameters=(PASSPHRASE,),
        needs_seat=False,
    ),
    Route(
        "delete",
        "/tables/{code}",
        "delete_table",
        "Delete the table for good. For the host.",
        answers.DeletedAnswer,
    ),
]
