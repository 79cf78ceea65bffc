"""Reads the server's pages in the made-up language, in every state that the sweeps know."""

import html
import re
from collections import defaultdict

import pytest

from sessions.services.asks import WORDS
from tests.browser.sweep.scout import LINK, LOADED, WHOM
from tests.browser.sweep.states import ARRANGED, any_table, at_random
from tests.games.examples import EXAMPLES
from tests.languages import made_up
from tests.languages.bare_english import TYPED_IN_THE_CITY, Shown

ANY_LINK = re.compile(r'<a\b[^>]*\bhref="(/[^"#]*)[#"]')


class Reader:
    """Takes a scout's place."""

    def __init__(self, server, typed):
        self.stage, self.typed = server, typed
        self.found = defaultdict(set)

    def read(self, address, token=""):
        response = made_up.get(self.stage, address, token)
        assert response.status_code < 500, address
        if "text/html" not in response.headers.get("Content-Type", ""):
            return ""
        for english in self.typed.english_in(Shown(response.text).texts):
            self.found[english].add(re.sub(r"^/t/\w+", "", address))
        for part in LOADED.findall(response.text):
            self.read(part)
        return response.text

    def look(self, *players, paths=("",), follow=True):
        # One seat is looked at after each kind of command. Its other pages seldom differ.
        follow = follow and len(players) > 1
        for player in players:
            waiting, seen = list(paths), {WHOM.sub("", path) for path in paths}
            while waiting:
                page = self.read(f"/t/{player.code}/{waiting.pop(0)}", player.token)
                for link in map(html.unescape, LINK.findall(page) if follow else ()):
                    if (kind := WHOM.sub("", link)) not in seen:
                        seen.add(kind)
                        waiting.append(link)

    def wander(self, start, token="", within="/"):
        """Along every link, as far as `within` reaches."""
        waiting, seen = [start], {start}
        while waiting:
            for link in map(html.unescape, ANY_LINK.findall(self.read(waiting.pop(0), token))):
                kind = re.sub(r"\d+|(?<==)[^&]*", "", link)
                if link.startswith(within) and kind not in seen:
                    seen.add(kind)
                    waiting.append(link)

    def assert_no_english(self):
        lines = [f"{text}    ← {min(pages, key=len)}" for text, pages in sorted(self.found.items())]
        assert not lines, "\n".join(["", *lines])


@pytest.fixture
def reader(made_up_server, typed):
    return Reader(made_up_server, typed)


@pytest.mark.parametrize("slug", EXAMPLES)
def test_a_game(reader, slug):
    reader.typed.codes |= TYPED_IN_THE_CITY
    at_random(reader, slug)
    if slug in ARRANGED:
        ARRANGED[slug](reader)
    reader.assert_no_english()


def test_what_every_table_has(reader):
    # An ask's word is the same in every language.
    reader.typed.codes.update(WORDS.split())
    any_table(reader)
    reader.assert_no_english()


def test_the_pages_before_a_seat(reader):
    reader.wander("/")
    for address in ("/t/NOSUCH/", "/no/such/page/", "/join?code=0"):
        reader.typed.codes.add("NOSUCH")
        reader.read(address)
    reader.assert_no_english()


def test_english_is_noticed_beside_typed_names(typed):
    typed.note({"name": "Ana Lee", "track": "injured"})
    page = """<p title="Close">Ana Lee <b>injured</b> אב</p><p translate="no">GitHub</p>
        <p>אב Ana Lee אב</p><i data-effects='[{"of":"coins","why":"No coins"}]'></i>"""
    assert typed.english_in(Shown(page).texts) == {"Close", "injured", "No coins"}
