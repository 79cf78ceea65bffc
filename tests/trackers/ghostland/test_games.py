"""Whole games, with the health worked out by hand."""

import pytest

from tests.trackers.ghostland.park import cleanse, defeat, face_rex, go_to, haunted, open_park

pytestmark = pytest.mark.django_db


def three_rounds(mode):
    """A generator a round. Ends in round 4's Activation, with Rex and a ghost at attraction 4."""
    table = open_park(mode=mode)
    table.do("ghost", attraction=2, name="Harry Winslow")
    assert go_to(table, "activation") == 95  # Harry's Populate kill
    defeat(table, 0)
    cleanse(table, 1)
    assert go_to(table, "cleanup") == 80  # 5 each at 2, 3 and 4
    assert table.view["events"] == [1]

    assert go_to(table, "activation") == 75  # Harry again
    assert haunted(table) == [0, 2, 3, 4]
    cleanse(table, 2)
    table.do("heal", player=0)
    assert go_to(table, "cleanup") == 50  # 75 + 5, then Event 2: 10 each at 0, 3 and 4
    assert table.view["events"] == [1, 2]

    assert go_to(table, "activation") == 50
    table.do("clear_event", level=2)
    cleanse(table, 3)
    defeat(table, 0)
    table.do("heal", player=0)
    table.do("heal", player=1)
    assert go_to(table, "cleanup") == 40  # 50 + 10, then 10 for Rex and 10 at 4
    assert table.view["events"] == [1, 2, 3]
    assert go_to(table, "activation") == 40
    return table


@pytest.mark.parametrize("rex_first", [True, False])
def test_normal_is_won_with_rex_and_event_3_in_either_order(rex_first):
    table = three_rounds("normal")
    steps = [lambda: defeat(table, 0), lambda: table.do("clear_event", level=3)]
    first, second = steps if rex_first else steps[::-1]
    first()
    assert table.view["outcome"] is None
    second()
    assert (table.view["outcome"], table.view["health"], haunted(table)) == ("won", 40, [4])
    chart = table.position.game.result(table.position.state, table.position.party).chart
    assert list(chart.series.values()) == [[100, 80, 50, 40, 40]]


def test_hard_is_won_only_when_no_ghost_is_left_and_the_house_stays_empty():
    table = three_rounds("hard")
    defeat(table, 0)
    table.do("clear_event", level=3)
    assert table.view["outcome"] is None
    assert go_to(table, "activation") == 30  # 10 at 4
    assert haunted(table) == [4]
    defeat(table, 4)
    assert table.view["outcome"] == "won"


def test_impossible_is_won_with_a_fourth_generator_before_rex_falls():
    table = three_rounds("impossible")
    refusal = table.refused("defeat", attraction=0)
    assert (refusal.status, "fourth generator" in refusal.message) == (422, True)
    cleanse(table, 4)
    assert go_to(table, "activation") == 30  # Rex alone
    assert (table.view["generators"], table.view["events"]) == (4, [1, 2, 3])
    defeat(table, 0)
    assert table.view["outcome"] is None
    table.do("clear_event", level=3)
    assert table.view["outcome"] == "won"


def test_a_park_left_to_its_ghosts_is_lost_in_round_4():
    table = open_park()
    assert [go_to(table, "cleanup") for _ in range(4)] == [70, 40, 10, 0]
    assert (table.view["outcome"], table.view["round"]) == ("lost", 4)
    assert table.log[0] == "Round 4, Cleanup: ghosts kill 10%. The park is lost"
    assert table.refused("next_phase").status == table.refused("adjust", health=5).status == 422


def test_a_populate_kill_can_lose_the_game_at_once():
    table = open_park()
    table.do("ghost", attraction=1, kills=100, when="populate")
    table.do("next_phase")
    assert table.view["outcome"] == "lost"


def test_a_rematch_keeps_what_the_table_taught_and_nothing_else():
    table = open_park(["Ana"], mode="hard")
    table.do("describe_attraction", attraction=1, name="The Big Dipper", cost={"hammer": 3})
    table.do("ghost", attraction=1, name="Lady Grey", kills=15)
    table.do("adjust", health=-100)
    table.do("rematch")
    view = table.view
    assert (view["health"], view["mode"], view["outcome"]) == (100, "hard", None)
    dipper = view["attractions"][1]
    assert (dipper["name"], dipper["cost"]) == ("The Big Dipper", ["hammer"] * 3)
    assert dipper["ghost"]["kills"] is None
    table.do("ghost", attraction=3, name="lady grey")
    assert table.view["attractions"][3]["ghost"]["kills"] == 15


def test_the_tap_that_ends_the_game_counts_once_when_doubled_retried_undone_and_made_again():
    table = face_rex(open_park())
    table.do("clear_event", level=3)
    seen = table.document["version"]
    first = table.send("defeat", attraction=0, id="last", seen=seen)
    assert table.send("defeat", attraction=0, id="last", seen=seen).json() == first.json()
    assert table.refused("defeat", attraction=0, seen=seen).status == 422
    table.do("undo")
    assert table.view["outcome"] is None
    defeat(table, 0)
    seen = table.document["version"]
    table.do("rematch", seen=seen)
    assert table.refused("rematch", seen=seen).status == 409
    assert table.refused("adjust", health=-5, seen=seen).status == 409
    past = [game.headline for game in table.position.party.past_games.values()]
    assert past == ["Ana and Ben saved Ghostland on Normal"]
