import pytest

from tests.trackers.ghost_and_catsle.table import act, forbidden, hands, play, points, reach, start

pytestmark = pytest.mark.django_db


def home_points(table):
    return [cat["home_points"] for cat in table.view["cats"].values()]


def test_a_scolding_costs_a_cat_at_most_one_home_point_in_a_turn():
    table = start(home_points=3)
    table.do("scold", cat="bard")
    assert "Once is the limit" in forbidden(table, "scold", cat="bard")
    table.do("scold", cat="druid")
    table.do("end_turn")
    table.do("scold", cat="bard")
    assert home_points(table) == [1, 2, 3]


def test_a_defended_cat_loses_nothing_and_can_still_be_scolded():
    table = start()
    table.do("scold", cat="bard", defended=True)
    assert home_points(table) == [2, 2, 2]
    table.do("scold", cat="bard")
    assert home_points(table) == [1, 2, 2]


def test_a_cat_at_zero_loses_its_hand_its_parts_and_its_place_in_the_pool():
    table = start("bard", home_points=1)
    table.do("find", token="bagpipe")
    table.do("find", token="bagpipe")
    reach(table, "druid")
    table.do("scold", cat="bard")
    bard = table.view["cats"]["bard"]
    assert (bard["homeless"], bard["hand"], bard["parts"]) == (True, 0, 0)
    assert (points(table), table.view["tokens"]["dropped"]) == ((1, 2), 2)
    assert "already out" in forbidden(table, "scold", cat="bard")
    act(table, "pick_up")
    act(table, "pick_up")
    assert (points(table), table.view["cats"]["druid"]["parts"]) == ((0, 1), 2)
    reach(table, "ghost")
    assert points(table) == (4, 2)


def test_what_is_left_in_the_pool_is_capped_and_not_docked():
    table = start("bard", home_points=1)
    play(table, "curtain-climbing")
    table.do("scold", cat="knight")
    assert points(table) == (0, 2)


def test_a_homeless_cat_has_two_points_for_moves_and_noise_and_nothing_else():
    table = start(home_points=1)
    table.do("scold", cat="knight")
    assert "inside the castle" in forbidden(table, "act", action="steal", target="knight")
    reach(table, "knight")
    for action in ("draw", "exchange", "pick_up"):
        assert "only moves or makes noise" in forbidden(table, "act", action=action)
    assert "only moves" in forbidden(table, "act", action="card", card="my-scotland-hame")
    assert "inside the castle" in forbidden(table, "find", token="other")
    act(table, "move")
    act(table, "noise")
    assert points(table) == (0, 2)
    assert "has 0 left" in forbidden(table, "act", action="move")


def test_a_cat_thrown_out_on_its_own_turn_loses_the_pool_and_its_free_action_at_once():
    table = start("knight", home_points=1)
    table.do("scold", cat="knight")
    act(table, "move")
    assert points(table) == (0, 2)
    assert "has 0 left" in forbidden(table, "act", action="move")


def test_the_chance_of_a_part_follows_the_tokens_taken():
    table = start()
    assert "Only a cat" in forbidden(table, "find", token="bagpipe")
    reach(table, "bard")
    seen = []
    for token in ["bagpipe", *["other"] * 9]:
        tokens = table.view["tokens"]
        seen.append((tokens["left"], tokens["percent"]))
        table.do("find", token=token)
    assert seen[:4] == [(12, 25), (11, 18), (10, 20), (9, 22)]
    assert table.view["tokens"]["percent"] == 100
    assert "All 9" in forbidden(table, "find", token="other")
    table.do("find", token="bagpipe")
    table.do("find", token="bagpipe")
    assert "All three" in forbidden(table, "find", token="bagpipe")
    assert (table.view["tokens"]["left"], table.view["tokens"]["percent"]) == (0, 0)


def test_the_cats_win_only_when_those_inside_hold_all_three_parts():
    table = start(home_points=1, bard_name="Ana", knight_name="Ben")
    for cat in ("bard", "druid", "knight"):
        reach(table, cat)
        table.do("find", token="bagpipe")
    table.do("scold", cat="druid")
    assert "hold 2 of the 3" in forbidden(table, "deliver")
    act(table, "pick_up")
    assert table.view["winner"] is None
    table.do("deliver")
    assert table.view["winner"] == "cats"
    assert "The cats win: Ana, the Druid and Ben" in table.page()


def test_the_ghost_wins_when_no_cat_is_inside_and_the_chart_tells_how():
    table = start(cats=["druid", "bard"])
    table.do("scold", cat="bard")
    reach(table, "druid")
    table.do("find", token="bagpipe")
    table.do("scold", cat="bard")
    table.do("scold", cat="druid")
    reach(table, "ghost")
    table.do("scold", cat="druid")
    assert (table.view["winner"], hands(table)) == ("ghost", [3, 0, 0])
    assert "Parts held: 0, 1, 0. Druid: 2, 1, 0. Bard: 2, 0, 0." in table.page()
    for type, arguments in [
        ("end_turn", {}),
        ("deliver", {}),
        ("act", {"action": "move"}),
        ("find", {"token": "other"}),
        ("correct_turn", {"player": "bard"}),
        ("adjust", {"what": "round", "change": 1}),
    ]:
        assert "game is over" in forbidden(table, type, **arguments)


@pytest.mark.parametrize("ending", [{"type": "deliver"}, {"type": "scold", "cat": "bard"}])
def test_the_last_tap_doubled_retried_undone_and_made_again_counts_once(ending):
    table = start("bard", cats=["bard"], home_points=1)
    for _ in range(3):
        table.do("find", token="bagpipe")
    before = table.view

    def tap(id):
        return table.call("POST", "/commands", {"id": id, **ending}).status_code

    assert [tap("first"), tap("doubled"), tap("first")] == [200, 422, 200]
    table.do("undo")
    assert tap("first") == 200
    assert table.view == before
    assert tap("again") == 200
    table.do("rematch")
    assert "not over" in forbidden(table, "rematch")
    assert len(table.position.party.past_games) == 1
