"""Which language a request or a socket gets."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.utils import translation
from websockets.sync.client import connect

from sessions.engine import msg
from sessions.pages.devices import COOKIE
from sessions.services.languages import in_this_language
from tests.cast import new_client, open_table


def language_of(client, accepted):
    return client.get("/", headers={"Accept-Language": accepted})["Content-Language"]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("de-AT,de;q=0.9", "de"), ("es-419", "es"), ("ja,fr;q=0.8,en;q=0.5", "fr"), ("ja", "en")],
)
def test_the_language_follows_the_browser(db, accepted, language):
    assert language_of(new_client(), accepted) == language


def test_a_choice_wins_until_it_is_taken_back(db):
    client = new_client()
    assert client.post("/language/?next=/import/", {"language": "fr"}).url == "/import/"
    assert language_of(client, "de") == "fr"
    assert client.cookies[settings.LANGUAGE_COOKIE_NAME]["max-age"] > 365 * 24 * 3600
    client.post("/language/", {"language": ""})
    assert language_of(client, "de") == "de"


@pytest.mark.parametrize("back", ["https://other.test/", "//other.test/", "javascript:go()", "x"])
def test_the_switch_leads_back_to_this_site_only(db, back):
    assert new_client().post(f"/language/?next={back}", {"language": "de"}).url == "/"


def test_pages_in_two_languages_share_no_rendering(server):
    host = open_table("ghosts", {"board": "table", "opponent": "Ben"}, name="Ana", server=server)

    def socket(language):
        address = f"ws://127.0.0.1:{server.port}/t/{host.code}/play/live?language={language}"
        cookie = {"Cookie": f"{COOKIE}={host.token}"}
        return connect(address, additional_headers=cookie, origin=server.url, proxy=None)

    def next_screen(each):
        while "html" not in (message := json.loads(each.recv(30))):
            pass
        return message

    with socket("de") as german, socket("en") as english, socket("no-such") as unknown:
        sockets = (german, english, unknown)
        assert [next_screen(each)["language"] for each in sockets] == ["de", "en", "en"]
        host.do("capture", side="south", colour="red")
        in_german, in_english, _ = (next_screen(each)["html"] for each in sockets)
    [line] = host.log[:1]
    assert line in in_english and line not in in_german


def test_each_thread_has_its_own_language_unless_work_is_handed_over():
    def reading():
        return translation.get_language(), translation.gettext("Language"), str(msg("Language"))

    with translation.override("de"), ThreadPoolExecutor(1) as other:
        assert other.submit(in_this_language(reading)).result() == ("de", "Sprache", "Sprache")
        assert other.submit(reading).result() == ("en", "Language", "Language")
        assert reading() == ("de", "Sprache", "Sprache")
    assert reading() == ("en", "Language", "Language")


def test_a_sign_stays_with_its_number_in_a_right_to_left_language():
    change = msg("{by:+} to {now}", by=2, now=-3)
    with translation.override("he"):
        assert str(change) == "\u200e+2 to \u200e-3"
    assert change == str(change) == "+2 to -3"
