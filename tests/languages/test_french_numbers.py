"""Numbers in French, whose plural begins at 2 and whose percent sign follows a space."""

from tests.languages import made_up
from tests.trackers.ghostland import park
from tests.trackers.isle_of_cats.boats import sail


def page(server, player, path=""):
    return made_up.get(server, f"/t/{player.code}/{path}", player.token, "fr").text


def test_a_negative_number_takes_the_plural(server):
    table = sail(["Ana", "Ben"], server=server)
    table.do("start_scoring")
    table.do("boat", player=0, boat="purple", tiles=[], cards=[])
    assert "-54 points" in page(server, table, "log/")


def test_whole_percentages_are_spaced_like_the_others(server):
    table = park.open_park(["Ana", "Ben"], server=server)
    assert ">100\u00a0%<" in page(server, table)
    assert "73\u00a0%" in page(server, table, "odds/")
