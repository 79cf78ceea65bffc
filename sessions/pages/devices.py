"""A browser's token, and the tables at which it sits."""

# Not translated: browsers and systems have the same names everywhere.

import re
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from sessions.engine.game import AnyGame
from sessions.games import all_games
from sessions.models import Group, Seat, Table
from sessions.services import groups, listing, tables_in_groups
from sessions.services.tokens import digest, new_token

COOKIE: str = settings.DEVICE_COOKIE
# The longest that browsers allow. Every page starts it anew.
COOKIE_SECONDS = 400 * 24 * 3600
MOST_TABLES_LISTED = 500

# A mark in the User-Agent header, and its name. The first that is found wins.
BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrom": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def token_of(request: HttpRequest) -> str:
    if not re.fullmatch(r"[\w-]{43}", request.COOKIES.get(COOKIE, ""), re.ASCII):
        request.COOKIES[COOKIE] = new_token()
    return request.COOKIES[COOKIE]


def label_of(request: HttpRequest) -> str:
    """Such as "iPhone, Safari". Made of our own words, since others read it."""
    agent = request.headers.get("User-Agent", "")
    found = (
        next((name for mark, name in names.items() if mark in agent), "")
        for names in (SYSTEMS, BROWSERS)
    )
    return ", ".join(filter(None, found))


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


def device_seats(request: HttpRequest) -> list[DeviceSeat]:
    """Latest first."""
    games = all_games()
    held = Seat.objects.held_with([digest(token_of(request))]).filter(table__game__in=games)
    seats = list(held.with_tables()[:MOST_TABLES_LISTED])
    listing.fill_in_finished(seat.table for seat in seats)
    return [DeviceSeat(seat.table, games[seat.table.game], seat) for seat in seats]


def last_name(known: list[DeviceSeat]) -> str:
    return next((held.seat.name for held in known if not held.seat.display), "")


def own_groups(request: HttpRequest) -> list[Group]:
    """The first is the one in which this device's next game starts."""
    tables_in_groups.gather_old_tables(token_of(request))
    return groups.of_device(token_of(request))
