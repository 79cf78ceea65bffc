"""Cats for tests, played through the API."""

from dataclasses import dataclass

from playbooks.rules.cats.library import built_in
from tests.cast import Player


@dataclass
class Cat:
    player: Player
    id: str

    def do(self, type, /, **arguments):
        return self.player.do(type, cat=self.id, **arguments)

    def refused(self, type, /, **arguments):
        return self.player.refused(type, cat=self.id, **arguments)

    def __getitem__(self, field):
        return next(cat for cat in self.player.view["cats"] if cat["id"] == self.id)[field]

    def move(self, *, harms_way=False, **heads):
        """Tosses just the heads that it then assigns, and leaves the pool as it was."""
        coins = sum(heads.values())
        self.do("adjust", pool=coins)
        self.do("toss", coins=coins, heads=coins, harms_way=harms_way)
        self.do("assign", **heads)

    def fill(self, track):
        self.do("mark", track=track, boxes=self["boxes"][track])

    def owed(self):
        return [item["kind"] for item in self["owed"]]


def make_cat(player, playbook, *picks, name=None):
    """Holds the talent and keys named, and makes up its number with the playbook's first."""
    book = built_in()[playbook]

    def choose(entries, number):
        slugs = [entry.slug for entry in entries if not entry.starred]
        return sorted(slugs, key=lambda slug: slug not in picks)[:number]

    result = player.do(
        "create_cat",
        playbook=playbook,
        name=name or book.name,
        talents=choose(book.talents, 1),
        keys=choose(book.keys, 2 - sum(key.starred for key in book.keys)),
    )
    return Cat(player, result["cat"])
