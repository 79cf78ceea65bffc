"""An MC, players with a cat each, and the shared display."""

import html
import re
from dataclasses import dataclass

from tests.cast import Player, open_table

CATS = [
    ("Kite", "acrocat", ["great-leap"], ["explorer"]),
    ("Moxie", "bruiser", ["brawler"], ["scrapper"]),
    ("Lynx", "wildcat", ["longclaw"], ["hunter", "rebellious"]),
    ("Fortuna", "magus", ["99-lives"], ["curmudgeon", "mess-maker"]),
    ("Crackle", "gremlin", ["monkeypaw"], ["sneak-thief"]),
    ("Queen Mary", "dandy", ["rare-breed"], ["cuddler", "collector"]),
    ("Whispersilk", "shadow", ["haunt"], ["imposter"]),
]
PLAYERS = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"]


@dataclass
class Playing:
    """A cat, and the seat that plays it."""

    player: Player
    id: str

    def do(self, type, /, **arguments):
        return self.player.do(type, cat=self.id, **arguments)

    def move(self, *, goal="", fight=(), **heads):
        """With real coins, so that exactly these heads come up."""
        total = sum(heads.values())
        self.do("toss", coins=total, heads=total, goal=goal, fight=list(fight))
        self.do("assign", **heads)

    @property
    def view(self):
        return next(cat for cat in self.player.view["cats"] if cat["id"] == self.id)


@dataclass
class Party:
    mc: Player
    display: Player
    cats: list[Playing]

    def __getitem__(self, name):
        return self.cats[[cat[0] for cat in CATS].index(name)]

    def character(self, *, revealed=False, **fields):
        character = self.mc.do("create_character", **fields)["character"]
        if revealed:
            self.mc.do("reveal_character", character=character)
        return character


def seat_party(cats=3, server=None):
    mc = open_table("gray-city", name="Mara", server=server)
    party = Party(mc, mc.join("TV", display=True), [])
    for player, (name, playbook, talents, keys) in zip(PLAYERS, CATS[:cats], strict=False):
        seat = mc.join(player)
        made = seat.do("create_cat", playbook=playbook, name=name, talents=talents, keys=keys)
        party.cats.append(Playing(seat, made["cat"]))
    return party


def lines_of(page):
    """The words of each list item."""
    items = re.findall(r"<li\b[^>]*>(.*?)</li>", page, re.S)
    return [" ".join(html.unescape(re.sub("<[^>]*>", "", item)).split()) for item in items]


def chapter_of(player, evening):
    """As the Markdown file has it."""
    chapters = player.page("chronicle.md").split("\n## Evening ")
    return chapters[evening].strip()
