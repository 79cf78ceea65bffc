"""What the routes that need a seat share."""

from typing import Any

from django.http import HttpRequest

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
