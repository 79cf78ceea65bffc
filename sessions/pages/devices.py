"""A browser's token, and the tables at which it sits."""

import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from sessions.engine.game import AnyGame
from sessions.engine.tracker import Tracker
from sessions.games import all_games
from sessions.models import PastGame, Seat, Table
from sessions.services import snapshots
from sessions.services.tokens import digest, new_token

COOKIE: str = settings.DEVICE_COOKIE
# The longest that browsers allow. Every page starts it anew.
COOKIE_SECONDS = 400 * 24 * 3600
MOST_TABLES_LISTED = 100


def token_of(request: HttpRequest) -> str:
    if not re.fullmatch(r"[\w-]{43}", request.COOKIES.get(COOKIE, ""), re.ASCII):
        request.COOKIES[COOKIE] = new_token()
    return request.COOKIES[COOKIE]


def remember(request: HttpRequest, response: HttpResponse) -> None:
    response.set_cookie(
        COOKIE,
        token_of(request),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


@dataclass(frozen=True)
class DeviceSeat:
    table: Table
    game: AnyGame
    seat: Seat
    players: list[Seat]
    past_games: list[PastGame]


def device_seats(request: HttpRequest) -> list[DeviceSeat]:
    """Latest first."""
    games = all_games()
    held = Seat.objects.held_with([digest(token_of(request))]).filter(table__game__in=games)
    return [
        DeviceSeat(
            seat.table,
            games[seat.table.game],
            seat,
            players=[other for other in seat.table.seats.all() if other.is_player],
            past_games=list(seat.table.past_games.all())[::-1],
        )
        for seat in held.with_tables()[:MOST_TABLES_LISTED]
    ]


def last_name(known: list[DeviceSeat]) -> str:
    return next((held.seat.name for held in known if not held.seat.display), "")


def last_setup(known: list[DeviceSeat], game: AnyGame) -> dict[str, Any] | None:
    latest = next((held for held in known if held.game is game), None)
    if latest is None or not isinstance(game, Tracker):
        return None
    state = snapshots.current(latest.table.code).position.state
    setup: dict[str, Any] = game.setup(state).model_dump(mode="json")
    return setup
