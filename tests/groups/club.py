"""A group for tests, through the real API."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import count

from sessions.engine import Standing, ranks
from sessions.engine.plays import PlayData
from sessions.models import Group
from sessions.pages.devices import COOKIE
from sessions.services import plays
from tests.cast import Player, call, new_client
from tests.server import Server

_ids = count()


@dataclass
class Club:
    key: str
    token: str
    server: Server | None = None

    def call(self, method, path="", body=None):
        return call(self.server, method, f"/api/v1/groups/{self.key}{path}", body, self.token)

    def read(self, path=""):
        response = self.call("GET", path)
        assert response.status_code == 200, response.json()
        return response.json()

    def open(self, game, settings=None, *, name="Host"):
        body = {"game": game, "name": name, "settings": settings, "group": self.key}
        response = call(self.server, "POST", "/api/v1/tables", body, self.token)
        assert response.status_code == 201, response.json()
        return Player(**response.json(), server=self.server)

    def person(self, name):
        return next(person for person in self.read()["people"] if person["name"] == name)

    @property
    def row(self):
        """This and what follows work in this process only."""
        return Group.objects.get(key=self.key)

    @property
    def plays(self):
        """Newest first."""
        return [plays.data_of(play) for play in plays.of_group(self.row).with_players()]

    def browser(self):
        client = new_client()
        client.cookies[COOKIE] = self.token
        return client

    def page(self, path=""):
        response = self.browser().get(f"/g/{self.key}/{path}")
        assert response.status_code == 200, response.text
        return response.text


def new_club(name="", server=None):
    answer = call(server, "POST", "/api/v1/groups", {"name": name}).json()
    return Club(answer["group"], answer["token"], server)


def a_play(title="Skull", day=date(2026, 3, 4), scores=None, **more):
    """The highest score wins."""
    scores = scores or {"Ana": 2, "Ben": 1}
    places = ranks(list(scores.values()))
    players = [
        Standing(name=name, score=score, rank=rank, winner=rank == 1)
        for (name, score), rank in zip(scores.items(), places, strict=True)
    ]
    ended_at = datetime.combine(day, time(20), UTC)
    usual = {"id": f"play-{next(_ids)}", "ended_at": ended_at, "players": players}
    return PlayData(title=title, day=day, **usual | more)
