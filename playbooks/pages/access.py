from django.http import HttpRequest

from playbooks.game import GrayCity
from sessions.engine import NotFound, Seat, msg
from sessions.engine.steps import check_can_act
from sessions.pages import devices
from sessions.pages.access import seated
from sessions.services import snapshots
from sessions.services.snapshots import Snapshot
from sessions.web.requests import bearer_token


def seated_in_the_city(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot, seat = seated(request, code)
    if not isinstance(snapshot.position.game, GrayCity):
        raise NotFound(msg("This table plays another game."))
    return snapshot, seat


def player_at(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    """By a browser's cookie or a program's token. A shared display is refused."""
    snapshot = snapshots.current(code)
    seat = snapshot.seat_of(bearer_token(request) or devices.token_of(request))
    check_can_act(seat)
    if not isinstance(snapshot.position.game, GrayCity):
        raise NotFound(msg("This table plays another game."))
    return snapshot, seat
