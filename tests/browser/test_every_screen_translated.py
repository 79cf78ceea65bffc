"""Walks to every page and panel in the made-up language and in German, on a short phone."""

import os
from pathlib import Path
from random import Random

import pytest

from tests.browser import fitting
from tests.browser.walking import kind, walk
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.languages import made_up
from tests.languages.bare_english import TYPED_IN_THE_CITY, Shown

LANGUAGES = [made_up.CODE, pytest.param("de", marks=pytest.mark.thorough)]
pytestmark = [pytest.mark.sweep, pytest.mark.parametrize("language", LANGUAGES)]


class Walker:
    def __init__(self, device, server, typed, language):
        self.phone = device(server=server, size=fitting.SHORT_PHONE, locale=language)
        self.typed, self.language = typed, language

    def check(self, name, is_main=False):
        page, is_made_up = self.phone.page, self.language == made_up.CODE
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
        found = [f"“{word}” is cut or broken" for word in page.evaluate(fitting.SPOILT_WORDS)]
        if self.phone.overflow()[0]:
            found.append("it scrolls sideways")
        if is_made_up and "-panel-" not in name:
            assert page.evaluate("getComputedStyle(document.body).direction") == "rtl"
            english = self.typed.english_in(Shown(page.content()).texts)
            found += [f"“{text}” is bare English" for text in english]
        self.phone.faults += [f"{name}: {fault}" for fault in found]


@pytest.fixture
def walker(device, made_up_server, typed, language):
    return Walker(device, made_up_server, typed, language)


@pytest.mark.parametrize("slug", EXAMPLES)
def test_a_game(walker, made_up_server, slug):
    walker.typed.codes |= TYPED_IN_THE_CITY
    for number, settings in enumerate(EXAMPLES[slug].SETTINGS):
        players, _ = seat_party(slug, settings, made_up_server)
        list(play_at_random(slug, players, Random(7), 80))
        # In Gray City the first seat is the MC's, and the second has a sheet.
        for seat, player in enumerate(players[: 2 if slug == "gray-city" else 1]):
            name = f"{walker.language}-{slug}-{number}-{seat}"
            seen = walk(walker.phone, player, name, walker.check, everywhere=number == 0)
            assert {"log", "seats", "display", "rules", "panel-menu"} <= seen


def test_the_pages_before_a_seat(walker):
    starts = [f"/{page}/{slug}/" for slug in EXAMPLES for page in ("new", "rules")]
    for path in ("/", "/language/", "/import/", "/g/new/", *starts):
        assert walker.phone.page.goto(path).status == 200
        walker.check(f"{walker.language}-before-{kind(path)}")
