"""The pages that only a form or the host's link leads to, in the made-up language."""

import re
from urllib.parse import urlsplit

import httpx
import pytest

from sessions.pages.devices import COOKIE
from sessions.services.asks import WORDS
from tests.cast import open_table
from tests.languages import made_up
from tests.languages.bare_english import Shown
from tests.server import Server


class Visitor(httpx.Client):
    """A browser that fails on any page with bare English."""

    def __init__(self, server, typed, token=None):
        headers = {"Accept-Language": made_up.CODE}
        super().__init__(
            base_url=server.url, headers=headers, follow_redirects=True, trust_env=False
        )
        self.typed = typed
        if token:
            self.cookies.set(COOKIE, token, server.host)

    def read(self, address, status=200):
        return self._checked(self.get(address), status)

    def submit(self, address, status=200, files=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["companion_csrf"]
        return self._checked(self.post(address, data=fields, files=files), status)

    def _checked(self, response, status):
        assert response.status_code == status, response.text
        self.typed.codes.update(re.findall(r"/(?:t|tables)/([A-Z]+)", response.text))
        self.typed.codes.update(re.findall(r"=([A-Z]+)", str(response.url)))
        english = self.typed.english_in(Shown(response.text).texts)
        assert not english, response.url
        return response.text


@pytest.fixture
def host(made_up_server, typed):
    # An ask's word is the same in every language.
    typed.codes.update(WORDS.split())
    return open_table("score-pad", {"players": ["Hana", "Ana"]}, name="Hana", server=made_up_server)


@pytest.fixture
def visitor(made_up_server, typed):
    return lambda token=None: Visitor(made_up_server, typed, token)


def test_joining_and_asking_for_a_seat(host, visitor):
    guest, door = visitor(), f"/t/{host.code}/"
    guest.read(door)
    guest.submit(door, 400, name=" ")
    guest.submit(door, 409, name="Hana")
    assert 'id="word"' in guest.submit(door, name="Hana", ask="")
    visitor(host.token).read(door)
    guest.submit(f"{door}seats/asking/")
    guest.read(f"{door}seats/asking/")
    guest.submit(door, display="")
    assert host.log[0] == "The shared display joined"
    assert made_up.made_up("The shared display") in visitor(host.token).read(f"{door}seats/")
    host.do("lock_table", locked=True)
    visitor().read(door)


def test_moving_a_seat(host, visitor):
    old, new, move = visitor(host.token), visitor(), f"/t/{host.code}/seats/{host.seat}/move/"
    old.read(move)
    claim = re.search(r"/t/\w+/claim/[\w-]+/", old.submit(move))[0]
    old.read(claim)
    new.read(claim)
    new.submit(claim)
    visitor().read(claim, 404)


def test_importing_and_deleting(host, visitor):
    phone, file = visitor(host.token), host.call("GET", "/export").content
    phone.read("/import/")
    for broken in (b"", b"%PDF", b"[]", b'{"a" 1}'):
        phone.submit("/import/", 400, files={"file": broken})
    assert 'id="outcome"' in phone.submit("/import/", files={"file": file}, update="")
    for outcome in ("older", "older-kept", "both", "folded"):
        phone.read(f"/import/?outcome={outcome}&code={host.code}&other={host.code}")
    phone.read(f"/t/{host.code}/seats/delete-table/")
    phone.submit(f"/t/{host.code}/seats/delete-table/")
    phone.read(f"/t/{host.code}/", 404)


def test_a_host_with_no_name_is_called_so_in_their_language(visitor):
    phone = visitor()
    phone.get("/new/ghost-and-catsle/")
    form = {"settings.cats[]": "bard", "csrfmiddlewaretoken": phone.cookies["companion_csrf"]}
    table = phone.post("/new/ghost-and-catsle/", data=form).url.path
    seats = phone.get(f"{table}seats/", headers={"Accept-Language": "en"}).text
    assert f'value="{made_up.made_up("Host")}"' in seats


def test_the_hosts_page(tmp_path, typed):
    with made_up.teach(Server(tmp_path)) as server:
        typed.note(str(server.data / "backups").lstrip("/"))
        # The unit of a size, and the server's time zone.
        typed.codes.update(("KB", "MB", "UTC"))
        laptop = Visitor(server, typed)
        laptop.read("/host/", 403)
        laptop.read(urlsplit(server.hosts_link).path)
        code = open_table("gray-city", name="Hana", server=server).code
        laptop.submit(f"/host/tables/{code}/archive", archived="")
        restore = re.search(r"/host/backups/[^/]+/restore", laptop.submit("/host/backups"))[0]
        laptop.submit("/host/uploads", 400, files={"file": b"no backup"})
        laptop.read(f"/host/tables/{code}/delete")
        assert 'id="loss"' in laptop.submit(f"/host/tables/{code}/delete")
        laptop.read(restore)
        assert code in laptop.submit(restore)
