"""A browser's token, and the tables at which it sits."""

import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from sessions import snapshots
from sessions.engine.game import AnyGame
from sessions.engine.party import Party, PastGame, Seat
from sessions.engine.tracker import Tracker
from sessions.games import all_games
from sessions.models import Credential, Table
from sessions.tokens import digest, new_token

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
class Sitting:
    table: Table
    game: AnyGame
    seat: Seat
    players: list[Seat]
    past_games: list[PastGame]


def sittings(request: HttpRequest) -> list[Sitting]:
    """Latest first."""
    games = all_games()
    credentials = (
        Credential.objects.filter(token_hash=digest(token_of(request)), table__game__in=games)
        .select_related("table")
        .defer("table__state")
        .order_by("-table__played_at")
    )
    found = []
    for credential in credentials[:MOST_TABLES_LISTED]:
        table = credential.table
        party = Party.model_validate_json(table.party)
        seat = party.seats[credential.seat]
        if not seat.removed:
            past = list(reversed(party.past_games.values()))
            found.append(Sitting(table, games[table.game], seat, party.players, past))
    return found


def last_name(known: list[Sitting]) -> str:
    return next((sitting.seat.name for sitting in known if not sitting.seat.display), "")


def last_setup(known: list[Sitting], game: AnyGame) -> dict[str, Any] | None:
    latest = next((sitting for sitting in known if sitting.game is game), None)
    if latest is None or not isinstance(game, Tracker):
        return None
    state = snapshots.current(latest.table.code).position.state
    setup: dict[str, Any] = game.setup(state).model_dump(mode="json")
    return setup
