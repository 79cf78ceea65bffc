import re

import pytest
from django.test import Client

from companion.hosting.page import access
from sessions.models import Table
from sessions.services import plays
from tests.cast import Player, open_table
from tests.groups.club import a_play, new_club
from tests.safekeeping.hosts import HostsBrowser, ask, secret_of
from tests.safekeeping.routes import routes
from tests.safekeeping.tables import any_party, exported

ROUTES = [route for route in routes() if route.startswith("/host/")]


def hosts_client(**options):
    client = Client(**options)
    assert client.get(access.link_at("")).url == "/host/"
    return client


def program():
    return Client(headers={"Authorization": f"Bearer {access.secret()}"})


@pytest.mark.parametrize("route", [route for route in ROUTES if route != "/host/api/"])
def test_no_route_answers_without_the_secret_whatever_the_address_or_seat(db, route):
    host = any_party()[0][0]
    before, path = host.document, re.sub("<[^>]+>", host.code, route)
    visitor = host.browser()
    visitor.cookies[access.COOKIE] = "host"
    for method in ("GET", "POST", "PATCH", "DELETE"):
        headers = {"Authorization": f"Bearer {host.token}", "X-Forwarded-For": "127.0.0.1"}
        answer = visitor.generic(method, path, "{}", "application/json", headers=headers)
        assert answer.status_code in (403, 405)
        assert host.code not in answer.text and access.secret() not in answer.text
    assert host.document == before


def test_another_origin_cannot_use_the_hosts_cookie(db):
    host, browser = any_party()[0][0], hosts_client(enforce_csrf_checks=True)
    page = browser.get("/host/")
    form = {"csrfmiddlewaretoken": browser.cookies["companion_csrf"].value}
    path = f"/host/tables/{host.code}/delete"
    assert browser.post(path).status_code == 403
    assert browser.post(path, form, headers={"Origin": "http://testserver:9"}).status_code == 403
    assert browser.delete(f"/host/api/tables/{host.code}").status_code == 403
    assert browser.get(f"/host/tables/{host.code}/seat").status_code == 405
    assert page["X-Frame-Options"] == "DENY" and "Access-Control-Allow-Origin" not in page
    assert page["Cross-Origin-Resource-Policy"] == "same-origin"

    assert browser.post(path, form).status_code == 302
    assert host.call("GET").status_code == 404


def test_the_secret_is_printed_once_and_is_in_no_page_cookie_or_log(own_server):
    host, secret = any_party(own_server)[0][0], secret_of(own_server)
    browser = HostsBrowser(own_server)
    table = browser.send_form(f"tables/{host.code}/seat")
    assert browser.overview.url.path == "/host/" and table.url.path == f"/t/{host.code}/"
    assert own_server.http.get(f"/host/{secret}/nowhere").status_code == 404
    for answer in (browser.overview, *browser.overview.history, table):
        assert secret not in answer.text + str(answer.headers)
    assert access.COOKIE not in table.request.headers["Cookie"]
    own_server.stop()
    assert own_server.output.read_text().count(secret) == 1
    own_server.start()
    assert secret_of(own_server) == secret


def test_the_hosts_seat_is_added_to_this_device_and_everyone_is_told(db):
    (host, ana, _), _ = any_party()
    host.do("lock_table", locked=True)
    browser = hosts_client()
    for _doubled_tap in range(2):
        page = browser.post(f"/host/tables/{host.code}/seat", follow=True).text
        assert f'data-seat="{host.seat}"' in page
    assert ana.log[:2] == [
        "Whoever runs the server let a new device into Hana’s seat",
        "Hana locked the table",
    ]
    assert browser.get(f"/host/tables/{host.code}/export.json").json() == exported(host)


def test_an_archived_table_folds_away_until_it_is_played_again(db):
    host, browser = any_party()[0][0], hosts_client()

    def is_folded():
        pages = browser.get("/host/").text, host.browser().get("/").text
        return {host.code in page.partition('id="folded"')[2] for page in pages}

    assert is_folded() == {False}
    browser.post(f"/host/tables/{host.code}/archive", {"archived": ""})
    assert is_folded() == {True}
    host.do("rename_seat", name="Hanna")
    assert is_folded() == {False}


def test_a_table_of_a_game_that_is_gone_is_listed_and_can_be_deleted(db):
    code, browser = open_table("ghosts").code, hosts_client()
    Table.objects.update(game="mouse-hunt", finished=None)
    assert "mouse-hunt" in browser.get("/host/").text
    assert "is deleted" in browser.post(f"/host/tables/{code}/delete", follow=True).text
    assert "No table has the code" in browser.post(f"/host/tables/{code}/delete").text


def test_the_demo_is_one_table_whose_cats_anyone_can_pick_up(db):
    first, second = (hosts_client().post("/host/demo", follow=True) for _ in range(2))
    assert "The demo table" in first.text.partition('id="latest"')[2].partition("</a>")[0]
    assert first.text.count('<article class="cat-row') == 4
    assert first.redirect_chain == second.redirect_chain
    door = first.redirect_chain[-1][0]
    assert "Skunkbuster" in Client().post(door, {"seat": 3}, follow=True).text
    assert Client().post(door, {"seat": 1}).status_code == 409


def test_a_program_lists_takes_exports_archives_and_deletes_tables(db):
    host, api = any_party()[0][0], program()
    table = f"/host/api/tables/{host.code}"
    assert Player(**api.post(f"{table}/seat").json()).document == host.document
    assert api.get(f"{table}/export").json() == exported(host)
    assert api.patch(table, {"archived": "soon"}, "application/json").status_code == 400
    api.patch(table, {"archived": True}, "application/json")
    [listed] = api.get("/host/api/tables").json()
    assert (listed["code"], listed["archived"], len(listed["seats"])) == (host.code, True, 3)
    assert api.delete(table).json() == {"deleted": host.code}
    assert Player(**api.post("/host/api/demo").json()).view["is_mc"]
    assert "/host/api/backups" in api.get("/host/api/openapi.json").json()["paths"]


def test_a_backup_is_made_downloaded_uploaded_and_restored(own_server):
    host = open_table("gray-city", server=own_server)
    host.do("title_table", title="Thursdays")
    made = ask(own_server, "POST", "backups").json()
    # Padded past the limit of an ordinary request.
    file = ask(own_server, "GET", f"backups/{made['name']}").content + bytes(1 << 20)
    host.do("title_table", title="Regretted")

    assert own_server.http.post("/host/api/uploads", content=file).status_code == 413
    for wrong in (b"", file[:30_000], host.call("GET", "/export").content):
        refusal = ask(own_server, "POST", "uploads", content=wrong)
        assert "not a backup of the companion" in refusal.json()["error"]["message"]
    assert ask(own_server, "GET", "backups/..%2Fsecret-key").status_code == 404

    browser = HostsBrowser(own_server)
    asked = browser.send_form("uploads", files={"file": ("../mine", file)})
    assert "It has 1 table." in asked.text and host.document["title"] == "Regretted"
    assert "is restored" in browser.send_form(asked.url.path.removeprefix("/host/")).text
    assert host.document["title"] == "Thursdays"
    names = [backup["name"] for backup in ask(own_server, "GET", "backups").json()]
    replaced = next(name for name in names if name.startswith("before-restore-"))
    ask(own_server, "POST", f"backups/{replaced}/restore")
    assert host.document["title"] == "Regretted"


def test_a_group_comes_back_at_a_new_address_with_a_seat_or_by_itself(db):
    club = new_club("Thursdays")
    table = club.open("ghosts")
    plays.save(club.row, a_play())
    for path in (f"tables/{table.code}/seat", f"groups/{club.key}/open"):
        browser = hosts_client()
        assert "Thursdays" in browser.get("/host/").text
        assert browser.get(f"/g/{club.key}/").status_code == 404
        browser.post(f"/host/{path}")
        assert "Thursdays" in browser.get("/").text
    [listed] = program().get("/host/api/groups").json()
    assert listed["invitation"] == club.read()["invitation"]
