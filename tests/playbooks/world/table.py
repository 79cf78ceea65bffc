"""An MC, two players and the display, for the world's tests."""

from dataclasses import dataclass

from playbooks.rules.cats.library import built_in
from tests.cast import Player, open_table


@dataclass
class Table:
    mc: Player
    ana: Player
    ben: Player
    display: Player


def seat_table(server=None):
    mc = open_table("gray-city", name="Mo", server=server)
    return Table(mc, mc.join("Ana"), mc.join("Ben"), mc.join("TV", display=True))


def make_cat(player, playbook, name, talent=None, **extra):
    book = built_in()[playbook]
    talent = talent or next(each.slug for each in book.talents if not each.starred)
    keys = [key.slug for key in sorted(book.keys, key=lambda key: not key.starred)[:2]]
    return player.do(
        "create_cat", playbook=playbook, name=name, talents=[talent], keys=keys, **extra
    )["cat"]


def make_character(mc, name, *, revealed):
    character = mc.do("create_character", name=name)["character"]
    if revealed:
        mc.do("reveal_character", character=character)
    return character


def world(player):
    return player.view["world"]


def places(player):
    return {place["name"]: place for place in world(player)["map"]["places"]}


def strokes(player, on="map"):
    picture = world(player)["map"] if on == "map" else world(player)["drawings"][on]
    return [stroke["points"] for stroke in picture["strokes"]]
