import pytest

from tests.trackers.ghost_and_catsle.table import act, forbidden, hands, play, points, reach, start

pytestmark = pytest.mark.django_db


def test_the_rulebooks_example_round_ends_with_an_empty_pool_and_the_knight_holding_a_part():
    table = start(cats=["bard", "druid", "knight"], home_points=2)
    assert (table.view["turn"], points(table), hands(table)) == ("ghost", (4, 3), [3, 3, 3, 3])

    act(table, "move")
    act(table, "move")
    assert points(table) == (2, 3)
    play(table, "miaou")
    assert (points(table), hands(table)) == ((1, 3), [2, 3, 3, 3])
    act(table, "draw")
    assert (points(table), hands(table)) == ((0, 3), [3, 3, 3, 3])
    table.do("end_turn")

    assert (table.view["turn"], points(table)) == ("bard", (1, 3))
    play(table, "my-scotland-hame")
    assert (points(table), hands(table)) == ((1, 3), [3, 3, 4, 4])
    act(table, "exchange", target="knight")
    assert (points(table), hands(table)) == ((1, 3), [3, 3, 4, 4])
    act(table, "move")
    assert points(table) == (0, 3)
    play(table, "curtain-climbing")
    table.do("find", token="other")
    assert (points(table), hands(table)) == ((0, 1), [3, 2, 4, 4])
    table.do("end_turn")

    assert table.view["turn"] == "druid"
    for left in (1, 0):
        act(table, "draw")
        assert (points(table), hands(table)) == ((left, 1), [3, 2, 4, 4])
        assert table.view["discards"] == {"druid": 1}
    table.do("end_turn")

    act(table, "move")
    assert (table.view["turn"], points(table)) == ("knight", (1, 1))
    play(table, "claw-the-carpet")
    table.do("find", token="bagpipe")
    assert (points(table), hands(table)) == ((0, 0), [3, 2, 4, 3])
    assert [cat["parts"] for cat in table.view["cats"].values()] == [0, 0, 1]
    assert table.log[1] == "The Knight played Claw the Carpet (1 AP and 1 from the pool)"


def test_turns_follow_the_chosen_order_and_need_no_logged_action():
    table, seen = start(cats=["knight", "bard"]), []
    for _ in range(4):
        table.do("end_turn")
        seen.append((table.view["round"], table.view["turn"], table.view["ap"]))
    assert seen == [(1, "knight", 1), (1, "bard", 1), (2, "ghost", 4), (2, "knight", 1)]


def test_the_pool_refills_only_when_the_ghosts_turn_begins():
    table = start("bard")
    for _ in range(3):
        act(table, "spend")
    reach(table, "knight")
    assert points(table) == (1, 1)
    table.do("end_turn")
    assert points(table) == (4, 3)


def test_the_ghost_cannot_draw_on_the_pool():
    table = start()
    for _ in range(4):
        act(table, "move")
    assert forbidden(table, "act", action="move") == "That takes 1 AP, and the Ghost has 0 left."


@pytest.mark.parametrize(
    ("cat", "free", "paid"),
    [("druid", "draw", "move"), ("knight", "move", "exchange"), ("bard", "exchange", "draw")],
)
def test_each_cat_has_its_own_free_action_once_a_turn(cat, free, paid):
    table = start()
    for _ in range(2):
        reach(table, cat)
        act(table, paid)
        act(table, free)
        assert points(table) == (0, 3)
        act(table, free)
        assert points(table) == (0, 2)
        table.do("end_turn")


def test_a_free_action_needs_no_points_left():
    table = start("knight", cats=["knight"])
    play(table, "claw-the-carpet")
    act(table, "move")
    assert "has 0 left" in forbidden(table, "act", action="move")


def test_the_ghost_steals_only_from_a_hand_of_two_or_more():
    table = start()
    act(table, "steal", target="druid")
    act(table, "steal", target="druid")
    assert (points(table), hands(table)) == ((2, 3), [4, 3, 1, 3])
    assert table.view["discards"] == {"ghost": 1}
    assert "the Druid holds 1" in forbidden(table, "act", action="steal", target="druid")


def test_a_steal_needs_its_target_unless_only_one_cat_can_be_robbed():
    assert "which cat" in forbidden(start(), "act", action="steal")
    table = start(cats=["knight"])
    act(table, "steal")
    assert hands(table) == [4, 2]


@pytest.mark.parametrize(
    ("turn", "arguments", "reason"),
    [
        ("bard", {"action": "steal", "target": "druid"}, "Only the Ghost"),
        ("ghost", {"action": "steal", "target": "ghost"}, "another cat"),
        ("ghost", {"action": "exchange", "target": "bard"}, "Only Living Cats"),
        ("bard", {"action": "exchange", "target": "ghost"}, "another cat"),
        ("bard", {"action": "exchange", "target": "bard"}, "another cat"),
        ("bard", {"action": "noise"}, "takes a card"),
        ("bard", {"action": "pick_up"}, "No bagpipe part"),
        ("ghost", {"action": "pick_up"}, "Only a Living Cat"),
    ],
)
def test_an_action_that_is_not_the_players_is_refused_with_the_reason(turn, arguments, reason):
    assert reason in forbidden(start(turn), "act", **arguments)


def test_an_exchange_needs_a_card_on_both_sides():
    table = start("bard")
    table.do("adjust", what="hand", player="druid", change=-3)
    assert "one card for one" in forbidden(table, "act", action="exchange", target="druid")
    table.do("adjust", what="hand", player="bard", change=-3)
    assert "has no card" in forbidden(table, "act", action="exchange", target="knight")
    assert "no other cat" in forbidden(start("bard", cats=["bard"]), "act", action="exchange")


def test_the_turns_ahead_are_those_that_ending_turns_brings():
    table = start()
    table.do("adjust", what="skips", player="druid", change=2)
    table.do("adjust", what="home_points", player="bard", change=-2)
    _, *foreseen = table.view["turns_ahead"]
    assert [turn["turn"] for turn in foreseen[:3]] == ["bard", "knight", "ghost"]
    for turn in foreseen:
        table.do("end_turn")
        assert table.view["turns_ahead"][0] == turn
