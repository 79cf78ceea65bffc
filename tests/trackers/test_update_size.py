"""A slow phone parses and morphs a whole update for every tap of every player."""

import re
from collections import Counter

import pytest

from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter
from sessions.services import snapshots
from tests.cast import open_table

CATS = {"cats": ["knight", "bard", "druid"]}
PLAYERS = {"players": ["Ann", "Bo", "Cy"]}


@pytest.mark.parametrize(
    ("game", "settings", "screen", "command", "arguments", "most_bytes"),
    [
        ("ghost-and-catsle", CATS, "play", "act", {"action": "move"}, 10_000),
        ("ghostland", PLAYERS, "play", "adjust", {"health": -5}, 13_000),
        ("isle-of-cats", PLAYERS, "pad", "add_family", {"player": 0, "size": 3}, 9_000),
        ("isle-of-cats", PLAYERS | {"picks": True}, "play", "take_cat", {}, 12_000),
        ("score-pad", PLAYERS, "play", "score", {"player": 0, "row": 0, "points": 3}, 9_000),
    ],
)
def test_a_common_tap_sends_little(db, game, settings, screen, command, arguments, most_bytes):
    player, painter = open_table(game, settings), Painter()

    def update():
        table = snapshots.current(player.code)
        seat = table.seat_of(player.token)
        return painter.repaint(live_page(table, seat, Address("", screen, {})))

    # A stand-in finds its region by id.
    ids = Counter(re.findall(r' id="([^"]*)"', update()))
    assert [name for name, times in ids.items() if times > 1] == []
    player.do(command, **arguments)
    assert len(update().encode()) < most_bytes
