"""A group's pages, and a result's picture, in other languages on a short phone."""

import pytest

from sessions.pages.devices import COOKIE
from tests.browser.test_every_screen_translated import Walker
from tests.groups.club import new_club
from tests.languages import made_up


@pytest.mark.sweep
@pytest.mark.parametrize("language", [made_up.CODE, "de"])
def test_a_groups_pages(device, made_up_server, typed, language):
    walker, club = Walker(device, made_up_server, typed, language), new_club("", made_up_server)
    typed.note(["Ana", "Ben", "Skull"])
    for number in range(3):
        players = [{"name": "Ana", "score": 2.5 + number}, {"name": "Ben", "score": -3}]
        play = {"id": f"p{number}", "title": "Skull", "day": "2026-03-04", "minutes": 50}
        assert club.call("POST", "/plays", play | {"players": players}).status_code < 300
    page, ana = walker.phone.page, club.person("Ana")["id"]
    page.goto("/")
    page.context.add_cookies([{"name": COOKIE, "value": club.token, "url": page.url}])
    statistics = ("", "game/?title=Skull", f"people/{ana}/", "review/2026/")
    paths = ("", "settings/", "files/", f"people/{ana}/", "plays/", "enter-play/")
    for number, path in enumerate(
        (*paths, *(f"statistics/{it}" for it in statistics), "plays/p0/")
    ):
        assert page.goto(f"/g/{club.key}/{path}").status == 200
        walker.check(f"{language}-group-{number}")
    page.click("[data-picture]")
    page.wait_for_selector("#picture img")
    walker.check(f"{language}-group-panel-picture")
