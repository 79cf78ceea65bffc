"""What the OpenAPI file says of each route."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from sessions.api import answers
from sessions.api.bodies import NewSeat

# Bodies that are one of several types, which `openapi` puts together from the games.
ANY_NEW_TABLE = "AnyNewTable"
ANY_COMMAND = "AnyCommand"

BEFORE = {
    "name": "before",
    "in": "query",
    "description": "Only entries older than this version.",
    "schema": {"type": "integer", "minimum": 0},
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
]
