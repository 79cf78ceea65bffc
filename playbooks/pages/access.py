from django.http import HttpRequest

from playbooks.game import GrayCity
from sessions.engine import NotFound, Seat
from sessions.pages.access import seated
from sessions.services.snapshots import Snapshot


def seated_in_the_city(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot, seat = seated(request, code)
    if not isinstance(snapshot.position.game, GrayCity):
        raise NotFound("This game has no such page.")
    return snapshot, seat
