"""Tables in mid-play, and their files."""

import json
from random import Random

import pytest

from tests.cast import Player, call
from tests.games.examples import EXAMPLES, play_at_random, seat_party

every_game = pytest.mark.parametrize("slug", EXAMPLES)
every_table = pytest.mark.parametrize(
    ("slug", "settings"),
    [
        pytest.param(slug, settings, id=f"{slug}-{index}")
        for slug, examples in EXAMPLES.items()
        for index, settings in enumerate(examples.SETTINGS[:2])
    ],
)


def any_party(server=None):
    """For what is the same in every game."""
    slug = next(iter(EXAMPLES))
    return seat_party(slug, EXAMPLES[slug].SETTINGS[0], server)


def in_mid_play(slug, server=None, turns=80):
    """The players of a table that can be exported: a game may refuse while it has secrets."""
    for settings in EXAMPLES[slug].SETTINGS:
        players, _ = seat_party(slug, settings, server)
        list(play_at_random(slug, players, Random(7), turns))
        if players[0].call("GET", "/export").status_code == 200:
            return players
    raise AssertionError(f"No table of {slug} could be exported in mid-play.")


def exported(host):
    response = host.call("GET", "/export")
    assert response.status_code == 200, response.json()
    return json.loads(response.content)


def send_file(file, server=None):
    return call(server, "POST", "/api/v1/imports", file)


def imported(file, server=None):
    response = send_file(file, server)
    assert response.status_code == 201, response.json()
    return Player(**response.json(), server=server)


def stranger(player):
    return Player(player.code, 0, "", player.server)


def claimed(player, **claim):
    response = stranger(player).call("POST", "/claims", claim)
    assert response.status_code == 201, response.json()
    return Player(**response.json(), server=player.server)


def asking(player, name):
    """A device that has asked for the seat of that name, and its word."""
    response = stranger(player).call("POST", "/asks", {"name": name})
    assert response.status_code == 201, response.json()
    return Player(player.code, 0, response.json()["token"], player.server), response.json()["word"]


def ask_with(word, answerer):
    asks = answerer.call("GET", "/devices").json()["asks"]
    return next(ask["id"] for ask in asks if ask["word"] == word)


def let_in(name, by):
    device, word = asking(by, name)
    by.do("let_in", ask=ask_with(word, by))
    device.seat = device.document["seat"]
    return device


def device_id(device):
    return device.call("GET", "/devices").json()["device"]


def everyone_back(host):
    return [host, *(claimed(host, seat=s["id"]) for s in host.call("GET", "/seats").json()["free"])]


def whole_log(player):
    entries, query = [], ""
    while page := player.call("GET", f"/log{query}").json()["entries"]:
        entries += page
        query = f"?before={page[-1]['version']}"
    return entries


def spots(holder):
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, step
        if isinstance(value, dict | list):
            yield from spots(value)


ODD_VALUES = [None, True, -1, 0, 1, 7, 999, 2**40, 1.5, "", "x", "\0", "<b>", [], {}]
