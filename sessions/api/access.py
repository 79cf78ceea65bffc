"""What the routes that need or give a seat share."""

from typing import Any

from django.http import HttpRequest

from sessions.api.answers import SeatAnswer
from sessions.engine.party import Seat
from sessions.services import presence, snapshots
from sessions.services.snapshots import Snapshot
from sessions.web.requests import bearer_token

NEEDS_SEAT: dict[str, Any] = {"security": [{"seat": []}]}


def seated(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot = snapshots.current(code)
    seat = snapshot.seat_of(bearer_token(request))
    presence.note_request((snapshot.table_id, seat.id), presence.PROGRAM_SECONDS)
    return snapshot, seat


def new_seat(snapshot: Snapshot, seat: Seat, token: str) -> SeatAnswer:
    return SeatAnswer(code=snapshot.code, seat=seat.id, token=token)
