"""Seats for tests, which play through the real API: in this process, or against a server."""

import functools
import itertools
import json
from dataclasses import dataclass

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.test import Client, TestCase
from websockets.sync.client import connect

from sessions.api.documents import table_json
from sessions.pages.devices import COOKIE
from sessions.services import snapshots
from tests.server import Server

_ids = itertools.count()


def committed():
    """A test's transaction never commits, so what waits for a commit is run by hand."""
    return TestCase.captureOnCommitCallbacks(execute=True)


@functools.cache
def _handler():
    return Client().handler


@receiver(setting_changed)
def _reload_middleware(**signal):
    _handler.cache_clear()


def new_client(**options):
    """Clients share one handler, since loading the middleware costs a tenth of a request."""
    client = Client(**options)
    client.handler = _handler()
    return client


def call(server, method, path, body=None, token=None):
    """Without a server, the test needs the `db` fixture."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    content = "" if body is None else body if isinstance(body, str | bytes) else json.dumps(body)
    if server:
        return server.http.request(method, path, content=content, headers=headers)
    with committed():
        return new_client().generic(method, path, content, "application/json", headers=headers)


@dataclass
class Refused:
    status: int
    message: str


@dataclass
class Player:
    code: str
    seat: int
    token: str
    server: Server | None = None

    def call(self, method, path="", body=None):
        return call(self.server, method, f"/api/v1/tables/{self.code}{path}", body, self.token)

    def join(self, name, **extra):
        """Another seat at the same table."""
        response = self.call("POST", "/seats", {"name": name, **extra})
        assert response.status_code == 201, response.json()
        return Player(**response.json(), server=self.server)

    def send(self, type, /, **arguments):
        return self.call("POST", "/commands", {"id": f"t{next(_ids)}", "type": type, **arguments})

    def do(self, type, /, **arguments):
        """Sends a command that must be accepted, and gives its result."""
        response = self.send(type, **arguments)
        assert response.status_code == 200, response.json()
        return response.json()["result"]

    def refused(self, type, /, **arguments):
        """Sends a command that must be refused, and must change nothing."""
        before = self.document
        response = self.send(type, **arguments)
        assert 400 <= response.status_code < 500, f"{type} was answered {response.status_code}"
        assert self.document == before
        return Refused(response.status_code, response.json()["error"]["message"])

    @property
    def document(self):
        response = self.call("GET")
        assert response.status_code == 200, response.json()
        return response.json()

    def peek(self):
        """The same as `document`, without a request where the table is in this process."""
        if self.server:
            return self.document
        snapshot = snapshots.current(self.code)
        return json.loads(table_json(snapshot, snapshot.seat_of(self.token)))

    @property
    def view(self):
        return self.document["view"]

    @property
    def log(self):
        """The newest page of sentences, newest first."""
        return [entry["text"] for entry in self.call("GET", "/log").json()["entries"]]

    @property
    def position(self):
        """The table behind the views, secrets included. In this process only."""
        return snapshots.current(self.code).position

    def browser(self):
        """A Django client with this seat's cookie. In this process only."""
        client = new_client()
        client.cookies[COOKIE] = self.token
        return client

    def page(self, path=""):
        response = self.browser().get(f"/t/{self.code}/{path}")
        assert response.status_code == 200, response.content.decode()
        return response.content.decode()

    def send_from_page(self, type, /, **arguments):
        body = {"id": f"t{next(_ids)}", "type": type, **arguments}
        with committed():
            return self.browser().post(f"/t/{self.code}/commands", body, "application/json")

    def socket(self):
        address = f"ws://127.0.0.1:{self.server.port}/api/v1/tables/{self.code}/live"
        headers = {"Authorization": f"Bearer {self.token}"}
        return connect(address, additional_headers=headers, proxy=None)

    def page_socket(self, screen="play", origin=None):
        address = f"ws://127.0.0.1:{self.server.port}/t/{self.code}/{screen}/live"
        headers = {"Cookie": f"{COOKIE}={self.token}"}
        origin = origin or self.server.url
        return connect(address, additional_headers=headers, origin=origin, proxy=None)


def open_table(game, settings=None, *, name="Host", server=None):
    body = {"game": game, "name": name, "settings": settings}
    response = call(server, "POST", "/api/v1/tables", body)
    assert response.status_code == 201, response.json()
    return Player(**response.json(), server=server)
