import re

import pytest
from django.test import Client

from sessions.pages.devices import COOKIE
from sessions.services.rate_limits import client_at
from tests.games.examples import EXAMPLES
from tests.safekeeping.routes import routes
from tests.safekeeping.tables import any_party, exported

pytestmark = pytest.mark.django_db

SLUG = next(iter(EXAMPLES))
NEW_TABLE = {"game": SLUG, "name": "Hana", "settings": EXAMPLES[SLUG].SETTINGS[0]}


def at(address, player=None, **headers):
    if player:
        headers["Authorization"] = f"Bearer {player.token}"
    client = Client(REMOTE_ADDR=address, headers=headers)
    if player:
        client.cookies[COOKIE] = player.token
    return client


def post(client, path, body):
    return client.post(f"/api/v1/{path}", body, "application/json")


@pytest.fixture
def limit(settings):
    def set_rate(deed, most):
        settings.RATES = settings.RATES | {deed: (most, 600)}

    return set_rate


WITH_A_CODE = [route for route in routes() if "<code>" in route and "/host/" not in route]


@pytest.mark.parametrize("route", ["/join?code=<code>", *WITH_A_CODE])
def test_no_route_tells_a_guesser_whether_a_code_exists(route, limit):
    limit("guesses", 2)
    code = any_party()[0][0].code
    bodies = ['{"name": "Cy"}', '{"seat": 1}']

    def statuses(client, code):
        path = re.sub("<[^>]+>", "1", route.replace("<code>", code))
        tries = [("GET", ""), ("DELETE", ""), *(("POST", body) for body in bodies)]
        return [client.generic(m, path, body, "application/json").status_code for m, body in tries]

    guesser = at("192.0.2.1")
    assert 404 in statuses(guesser, "AAAAAA")
    statuses(guesser, "EEEEEE")
    assert 429 in statuses(guesser, code)
    assert statuses(guesser, code) == statuses(guesser, "UUUUUU")
    assert 429 not in statuses(at("192.0.2.2"), code)


def test_a_seated_device_plays_on_beside_a_neighbour_who_guesses(limit):
    limit("guesses", 3)
    host, other = any_party()[0][0], any_party()[0][0]
    guesser, phone = at("192.0.2.1"), at("192.0.2.1", host)
    assert {guesser.get("/api/v1/tables/GONE").status_code for _ in range(10)} == {404}
    answers = [guesser.get(f"/api/v1/tables/A{number}") for number in range(3)]
    assert [answer.status_code for answer in answers] == [404, 404, 429]
    assert (answers[2].json()["error"]["code"], answers[2]["Retry-After"]) == ("too_fast", "600")

    order = {"id": "1", "type": "rename_seat", "name": "Bo"}
    assert post(phone, f"tables/{host.code}/commands", order).status_code == 200
    assert phone.post(f"/t/{host.code}/commands", order, "application/json").status_code == 200
    assert phone.get(f"/join?code={host.code}", follow=True).status_code == 200
    assert phone.get(f"/api/v1/tables/{other.code}").status_code == 429


def test_a_convention_starts_a_hundred_tables_together_behind_one_address():
    hall = at("192.0.2.1")
    for number in range(100):
        code = post(hall, "tables", NEW_TABLE).json()["code"]
        if number % 2:
            assert hall.get(f"/join?code={code[1:]}").status_code == 404
        for _ in range(6):
            assert post(hall, f"tables/{code}/seats", {"name": "Ana"}).status_code == 201


def test_a_script_on_this_machine_may_open_thousands_of_tables():
    for _ in range(2000):
        client_at("127.0.0.1").spend("tables")
    assert post(at("127.0.0.1"), "tables", NEW_TABLE).status_code == 201


def test_tables_seats_and_files_are_limited_at_both_doors(limit):
    host = any_party()[0][0]
    file, client = exported(host), at("192.0.2.1")
    for deed, path, body, page in [
        ("tables", "tables", NEW_TABLE, f"/new/{SLUG}/"),
        ("seats", f"tables/{host.code}/seats", {"name": "Cy"}, f"/t/{host.code}/"),
        ("files", "imports", file, "/import/"),
    ]:
        limit(deed, 2)
        assert [post(client, path, body).status_code for _ in range(3)] == [201, 201, 429]
        assert client.post(page, {"name": "Cy"}).status_code == 429
        assert post(at("192.0.2.2"), path, body).status_code == 201
    assert at("192.0.2.1", host).get(f"/api/v1/tables/{host.code}/export").status_code == 429


def test_a_seat_that_floods_commands_slows_only_itself(limit):
    limit("commands", 2)
    (host, ana, _), _ = any_party()

    def rename(player, number):
        order = {"id": str(number), "type": "rename_seat", "name": "Bo"}
        return post(at("192.0.2.1", player), f"tables/{host.code}/commands", order).status_code

    assert [rename(ana, number) for number in range(3)] == [200, 200, 429]
    assert rename(host, 0) == 200


def test_addresses_that_one_sender_can_choose_between_count_as_one():
    assert client_at("2001:db8::1") == client_at("2001:db8::2") != client_at("2001:db8:0:1::1")
    assert client_at("::ffff:192.0.2.1") == client_at("192.0.2.1") != client_at("::ffff:192.0.2.2")


def test_a_passphrase_guards_making_tables_and_nothing_else(settings, limit):
    limit("passphrases", 3)
    host = any_party()[0][0]
    file, settings.PASSPHRASE = exported(host), "crème brûlée"
    right = at("192.0.2.1", **{"Companion-Passphrase": "crème brûlée".encode().decode("latin-1")})
    wrong = at("192.0.2.1", **{"Companion-Passphrase": "milk"})
    for path, body in [("tables", NEW_TABLE), ("imports", file)]:
        assert post(at("192.0.2.1"), path, body).json()["error"]["code"] == "wrong_passphrase"
        assert (post(wrong, path, body).status_code, post(right, path, body).status_code) == (
            403,
            201,
        )
    for page in (f"/new/{SLUG}/", "/import/"):
        assert 'name="passphrase"' in Client().get(page).text
        assert Client().post(page, {"name": "Cy"}).status_code == 403
    typed = {"name": "Cy", "passphrase": "crème brûlée "}
    assert Client().post(f"/new/{SLUG}/", typed).status_code == 302
    assert host.join("Cy")

    post(wrong, "tables", NEW_TABLE)
    assert post(right, "tables", NEW_TABLE).status_code == 429
