"""A real server, sent the headers that a TLS proxy on the same machine would add."""

import http.client
import json
import re
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from sessions.pages.devices import COOKIE
from tests.safekeeping.running import fails
from tests.safekeeping.tables import any_party
from tests.server import PROJECT, Server, clean_environment

PUBLIC = "https://cats.test"
PROXIED = {"Host": "cats.test", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    variables = {"COMPANION_PUBLIC_URL": f"{PUBLIC}/", "COMPANION_RATE_GUESSES": "3/hour"}
    with Server(tmp_path_factory.mktemp("site"), env=variables) as server:
        server.http.headers.update(PROXIED)
        yield server


def plainly(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def first_word(server, path, origin=None, **headers):
    """A socket's first message, or the status with which it was turned away."""
    address = f"ws://127.0.0.1:{server.port}{path}"
    try:
        with connect(address, additional_headers=headers, origin=origin, proxy=None) as socket:
            return json.loads(socket.recv(30))
    except InvalidStatus as refusal:
        return refusal.response.status_code
    except ConnectionClosed as closed:
        return closed.rcvd.code - 4000


def test_djangos_deployment_check_finds_nothing(tmp_path):
    done = subprocess.run(
        [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"],
        cwd=PROJECT,
        env=clean_environment(COMPANION_PUBLIC_URL=PUBLIC, COMPANION_DATA=str(tmp_path)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def test_cookies_are_secure_and_pages_are_bound_to_https(site):
    page = site.http.get("/import/")
    cookies = page.headers.get_list("set-cookie")
    assert len(cookies) == 2
    assert all(flag in cookie for cookie in cookies for flag in ("Secure", "HttpOnly", "=Lax"))
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert plainly(site, "/import/", Host="cats.test").headers["Location"] == f"{PUBLIC}/import/"
    assert plainly(site, "/healthz", Host="cats.test").status_code == 200
    assert PUBLIC in site.http.get("/", headers={"Host": "other.test"}).text


def test_plain_http_is_served_at_a_home_address_to_a_visitor_at_home(site):
    for name in ("192.168.1.20:8000", "[fd00::1]", "laptop", "laptop.local", "localhost"):
        page = plainly(site, "/import/", Host=name)
        assert page.status_code == 200 and "Secure" not in page.headers["set-cookie"]
        assert "Strict-Transport-Security" not in page.headers
    from_afar = {"X-Forwarded-For": "8.8.8.8"}
    assert plainly(site, "/", Host="192.168.1.20", **from_afar).status_code == 400
    assert plainly(site, "/", **from_afar).headers["Location"] == f"{PUBLIC}/"
    assert plainly(site, "/", Host="other.test").status_code == 400


def test_a_form_is_taken_only_from_the_sites_own_page(site):
    host = any_party(site)[0][0]
    page = site.http.get(f"/t/{host.code}/")
    token = re.search('name="csrfmiddlewaretoken" value="(.*?)"', page.text)[1]
    cookies = f"companion_csrf={page.cookies['companion_csrf']}; {COOKIE}={host.token}"

    def delete(origin, token):
        form, headers = {"csrfmiddlewaretoken": token}, {"Origin": origin, "Cookie": cookies}
        path = f"/t/{host.code}/seats/delete-table/"
        return site.http.post(path, data=form, headers=headers).status_code

    by_cookie = site.http.delete(f"/api/v1/tables/{host.code}", headers={"Cookie": cookies})
    assert by_cookie.status_code == 401
    assert (delete("https://other.test", token), delete(PUBLIC, "")) == (403, 403)
    assert delete(PUBLIC, token) == 302


def test_a_socket_needs_the_sites_own_origin_or_a_bearer_token(site):
    host = any_party(site)[0][0]
    page, cookie = f"/t/{host.code}/play/live", f"{COOKIE}={host.token}"
    assert f"{PUBLIC}/t/{host.code}/" in first_word(site, page, PUBLIC, Cookie=cookie)["html"]
    for origin in (None, "null", "http://cats.test", "https://cats.test.other.test", "http://["):
        assert first_word(site, page, origin, Cookie=cookie) == 403
    assert first_word(site, f"/api/v1/tables/{host.code}/live", PUBLIC, Cookie=cookie) == 401


def test_guesses_count_against_the_address_that_the_proxy_saw_on_sockets_too(site):
    host = any_party(site)[0][0]
    api, page = "/api/v1/tables/{}/live", "/t/{}/play/live"

    def guess(path, code, claimed="", **headers):
        headers["X-Forwarded-For"] = f"198.51.100.{claimed or 9}, 192.0.2.7"
        return first_word(site, path.format(code), PUBLIC, **headers)

    assert [guess(api, "A", 1), guess(page, "E", 2), guess(api, "U", 3)] == [404] * 3
    assert [guess(api, host.code), guess(page, host.code), guess(api, "Y")] == [429] * 3
    assert guess(api, host.code, Authorization=f"Bearer {host.token}")["seat"] == host.seat
    path = f"/t/{host.code}/"
    assert site.http.get(path, headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 429
    assert site.http.get(path).status_code == 200


def test_a_sender_that_is_not_a_trusted_proxy_is_not_believed(tmp_path):
    variables = {"COMPANION_TRUSTED_PROXIES": "192.0.2.0/24", "COMPANION_RATE_GUESSES": "1/hour"}
    with Server(tmp_path, env=variables | {"COMPANION_PUBLIC_URL": PUBLIC}) as server:
        assert "127.0.0.1 is not trusted" in plainly(server, "/", **PROXIED).text
        statuses = [
            first_word(server, f"/api/v1/tables/A{n}/live", **{"X-Forwarded-For": f"192.0.2.{n}"})
            for n in range(2)
        ]
        assert statuses == [404, 429]


@pytest.mark.parametrize("path", ["/api/v1/tables", "/api/v1/imports", "/import/", "/nowhere"])
def test_a_huge_body_is_refused_before_any_of_it_is_sent(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", path, headers={"Content-Length": str(10**10)})
    response = connection.getresponse()
    assert (response.status, json.load(response)["error"]["code"]) == (413, "too_large")
    connection.close()


def test_a_body_of_unstated_length_is_refused_once_it_passes_the_limit(server):
    response = server.http.post("/api/v1/tables", content=iter([b" " * 100_000] * 20))
    assert response.status_code == 413
    assert response.json()["error"]["message"] == "A request can hold up to 1,000,000 bytes."
    as_page = server.http.post("/", content=b" " * 2_000_000, headers={"Accept": "text/html"})
    assert (as_page.status_code, "<h1>" in as_page.text) == (413, True)


@pytest.mark.parametrize("depth", [33, 100_000])
def test_deep_nesting_is_refused_with_its_limit(server, depth):
    body = '{"a":' * depth + "1" + "}" * depth
    for path in ("/api/v1/tables", "/api/v1/imports"):
        assert "up to 32 levels" in server.http.post(path, content=body).json()["error"]["message"]


@pytest.mark.parametrize(
    ("name", "value"),
    [("PUBLIC_URL", "cats.test"), ("RATE_TABLES", "lots"), ("TRUSTED_PROXIES", "nginx")],
)
def test_a_mistyped_setting_stops_the_start_with_its_name(tmp_path, name, value):
    place = ("--host", "127.0.0.1", "--port", 0, "--data", tmp_path)
    assert f"COMPANION_{name} is “{value}”" in fails(
        "serve", *place, **{f"COMPANION_{name}": value}
    )
