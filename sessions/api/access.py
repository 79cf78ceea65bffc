"""What the routes that need a seat or a group share."""

from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Header, Query

from sessions.api.answers import SeatAnswer
from sessions.engine.party import Seat
from sessions.models import Group
from sessions.services import groups, presence, snapshots
from sessions.services.rate_limits import RateKind, client_of
from sessions.services.snapshots import Snapshot
from sessions.web.requests import bearer_token

NEEDS_SEAT: dict[str, Any] = {"security": [{"seat": []}]}
# In a header, since an import's body is the file.
Passphrase = Annotated[
    str, Header(alias="Companion-Passphrase", description="Only where the server has one.")
]
Update = Annotated[
    bool, Query(description="Bring up to date the tables that your token hosts, and double none.")
]


def seated(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot = snapshots.current(code)
    seat = snapshot.seat_of(bearer_token(request))
    presence.note_request((snapshot.table_id, seat.id), presence.PROGRAM_SECONDS)
    return snapshot, seat


def new_seat(snapshot: Snapshot, seat: Seat, token: str) -> SeatAnswer:
    return SeatAnswer(code=snapshot.code, seat=seat.id, token=token)


def member_of(request: HttpRequest, key: str) -> Group:
    return groups.with_key(key, bearer_token(request))


def admit(request: HttpRequest, passphrase: str, kind: RateKind) -> None:
    """Before making a table or a group."""
    client = client_of(request)
    # Django reads headers as Latin-1.
    client.check_passphrase(passphrase.encode("latin-1").decode(errors="replace"))
    client.spend(kind)
