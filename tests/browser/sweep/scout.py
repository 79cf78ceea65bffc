"""Finds, in the server's HTML, states that show each kind of control."""

import html
import json
import re
import sqlite3
from collections import defaultdict
from dataclasses import dataclass

from sessions.pages.devices import COOKIE
from tests.cast import Player

CONTROL = re.compile(r'data-site="([^"]+)"')
# Not those whose command a script completes with dice.
BUTTON = re.compile(
    r"""<button\b(?![^>]*data-with-dice)[^>]*\bdata-command=(?:"([^"]*)"|'([^']*)')"""
)
LINK = re.compile(r'href="/t/\w+/((?:[\w-]+/)?(?:\?[^"#]*)?)[#"]')
LOADED = re.compile(r'hx-get="([^"]+)" hx-trigger="load')
VALUE = re.compile(r"""=("[^"]+"|'[^']+')""")
# Redo is hidden until a script shows it.
UNUSABLE = re.compile(r'\s(data-why=|disabled\b|hidden\b(?<!data-redo hidden)|data-targets="")')
# Pages that differ only in whom they are about count as one.
WHOM = re.compile(r"(?<==)(x[0-9a-f]{11}|\d+)|(?<=playbook=).*")
# These are the same in every game, so one look by name will do.
ALIKE = ("log/", "seats/", "display/")


@dataclass
class Sighting:
    state: sqlite3.Connection
    player: Player
    path: str


class Scout:
    def __init__(self, stage):
        self.stage = stage
        # A control may be out of sight or be refused in one state, so each has some to spare.
        self.sightings = defaultdict(list)
        self._buttons = set()

    def look(self, *players, paths=("",), follow=True):
        """At every page that these seats can reach by links."""
        state, found = self.stage.save(), {}
        for player in players:
            waiting, seen = list(paths), {WHOM.sub("", path) for path in paths}
            while waiting:
                path = waiting.pop(0)
                page = self._page(player, path)
                self._buttons |= set(BUTTON.findall(page))
                for site in usable_sites(page):
                    # Undo stands among other neighbours on each screen.
                    screen = path.partition("?")[0] if site.endswith(" undo") else ""
                    found.setdefault((site, screen), Sighting(state, player, path))
                for link in map(html.unescape, LINK.findall(page) if follow else ()):
                    if (kind := WHOM.sub("", link)) not in seen and not kind.startswith(ALIKE):
                        seen.add(kind)
                        waiting.append(link)
        for kind, sighting in found.items():
            self.sightings[kind].append(sighting)

    def commands_on_buttons(self):
        """Of every button seen, with its own arguments."""
        return [json.loads(html.unescape("".join(texts))) for texts in sorted(self._buttons)]

    def _page(self, player, path):
        headers = {"Cookie": f"{COOKIE}={player.token}"}
        page = self.stage.http.get(f"/t/{player.code}/{path}", headers=headers).text
        return page + "".join(self.stage.http.get(part).text for part in LOADED.findall(page))


def usable_sites(page):
    for found in CONTROL.finditer(page):
        tag = page[page.rfind("<", 0, found.start()) : page.find(">", found.end())]
        if not UNUSABLE.search(VALUE.sub("=", tag)):
            yield found[1]
