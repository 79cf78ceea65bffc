"""No group sees another's."""

import re

import pytest

from sessions.models import Group
from sessions.pages.devices import COOKIE
from sessions.services import plays
from tests.cast import new_client
from tests.games.trials import trial
from tests.groups.club import a_play, new_club
from tests.safekeeping.routes import routes

MARKER = "Zanzibar"
ROUTES = sorted({route for route in routes() if "group>" in route})
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def ask(token, method, path):
    client = new_client(headers={"Authorization": f"Bearer {token}"})
    client.cookies[COOKIE] = token
    return trial(client, method, path, "{}")


@pytest.fixture
def club(db):
    club = new_club(MARKER)
    plays.save(club.row, a_play(MARKER, scores={MARKER: 1}, id="first"))
    return club


def path_of(route, group, club):
    own = {"group": group.key, "person": club.person(MARKER)["id"], "play": "first", "year": 2026}
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda blank: str(own.get(blank[1], 1)), route)


@pytest.mark.parametrize("route", ROUTES)
def test_a_groups_route_is_closed_to_other_groups_and_to_its_tables_guests(club, route):
    guest = club.open("ghosts").join("Guest")
    path = path_of(route, club, club)
    for token in (new_club().token, guest.token, "nobody"):
        for method in METHODS:
            response = ask(token, method, path)
            assert response.status_code in (400, 404, 405), (method, path)
            assert MARKER not in response.text
    assert any(ask(club.token, method, path).status_code not in (404, 405) for method in METHODS)
    assert Group.objects.filter(key=club.key).exists()


@pytest.mark.parametrize("route", ROUTES)
def test_ones_own_group_does_not_reach_anothers_people_or_plays(club, route):
    other = new_club()
    for method in METHODS:
        assert (
            MARKER.encode() not in ask(other.token, method, path_of(route, other, club)).getvalue()
        )
