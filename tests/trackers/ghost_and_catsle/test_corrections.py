from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.trackers.buttons import commands_on, press
from tests.trackers.ghost_and_catsle.table import (
    act,
    countdowns,
    forbidden,
    hands,
    play,
    points,
    reach,
    start,
)

pytestmark = pytest.mark.django_db


def spend_together(phones):
    seen = phones[0].document["version"]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda phone: phone.send("act", action="spend", seen=seen), phones)
        return sorted(answers, key=lambda answer: answer.status_code)


def test_two_phones_spend_two_points_together_but_the_last_point_only_once(server):
    table = start(server=server)
    phones = [table, table.join("Ana")]
    assert [answer.status_code for answer in spend_together(phones)] == [200, 200]
    assert points(table) == (2, 3)
    act(table, "spend")
    first, second = spend_together(phones)
    assert (first.status_code, second.status_code) == (200, 409)
    assert second.json()["error"]["message"].startswith("Too late")
    assert points(table) == (0, 3)


def test_two_phones_ending_one_turn_end_it_once():
    table = start()
    other = table.join("Ana")
    seen = table.document["version"]
    table.do("end_turn", seen=seen)
    assert other.refused("end_turn", seen=seen).status == 409


def test_a_tap_meant_for_the_last_game_does_not_land_in_the_rematch():
    table = start(cats=["bard"], home_points=1)
    other = table.join("Ana")
    seen = table.document["version"]
    table.do("scold", cat="bard")
    table.do("rematch")
    assert other.refused("scold", cat="bard", seen=seen).status == 409
    assert other.refused("adjust", what="pool", change=-1, seen=seen).status == 409
    other.do("rename_seat", name="Anna", seen=seen)


def test_a_late_tap_names_whoever_was_in_the_way_and_no_bystander():
    table = start()
    ana, ben = table.join("Ana"), table.join("Ben")
    seen = table.document["version"]
    ana.do("scold", cat="bard")
    act(ben, "move")
    ben.do("undo")
    table.join("Cy")
    assert "Ana got there first" in table.refused("scold", cat="bard", seen=seen).message


def test_an_undo_leaves_anothers_action_on_something_else_standing():
    table = start()
    other = table.join("Ana")
    act(table, "draw")
    other.do("scold", cat="bard")
    table.do("undo")
    assert (points(table), hands(table)) == ((4, 3), [3, 3, 3, 3])
    assert table.view["cats"]["bard"]["home_points"] == 1


def test_an_undo_cannot_bring_back_a_part_that_has_since_been_found():
    table = start("bard")
    other = table.join("Ana")
    table.do("adjust", what="parts", player="druid", change=3)
    table.do("adjust", what="parts", player="druid", change=-1)
    other.do("find", token="bagpipe")
    assert table.refused("undo").status == 409


def test_a_wrong_scolding_from_five_actions_ago_is_corrected_and_the_rest_stands():
    table = start(home_points=3)
    table.do("scold", cat="druid")
    act(table, "draw")
    table.do("end_turn")
    play(table, "curtain-climbing")
    table.do("find", token="bagpipe")
    table.do("scold", cat="knight")
    expected = table.view
    expected["cats"]["druid"]["home_points"] = 3
    table.do("adjust", what="home_points", player="druid", change=1)
    assert table.view == expected
    assert table.log[0] == "Host corrected the Druid’s Home Points from 2 to 3"


@pytest.mark.parametrize(
    ("number", "player", "change", "path", "value"),
    [
        ("ap", None, 2, "ap", 6),
        ("pool", None, -1, "pool", 2),
        ("round", None, 4, "round", 5),
        ("dropped", None, 1, "tokens.left", 11),
        ("others_found", None, 6, "tokens.percent", 50),
        ("hand", "ghost", -2, "ghost.hand", 1),
        ("skips", "druid", 1, "cats.druid.skips", 1),
        ("parts", "bard", 2, "cats.bard.parts", 2),
        ("home_points", "knight", -2, "pool", 2),
    ],
)
def test_every_number_can_be_corrected(number, player, change, path, value):
    table = start()
    table.do("adjust", what=number, player=player, change=change)
    found = table.view
    for step in path.split("."):
        found = found[step]
    assert found == value


@pytest.mark.parametrize(
    ("number", "player", "change", "reason"),
    [
        ("ap", None, -5, "the Ghost’s AP below 0"),
        ("ap", None, 0, "corrects nothing"),
        ("pool", None, 1, "the pool above 2"),
        ("round", None, -1, "the round below 1"),
        ("dropped", None, 4, "the dropped parts above 3"),
        ("others_found", None, 10, "the other tokens found above 9"),
        ("hand", "bard", 2, "the Bard’s hand above 4"),
        ("hand", "knight", 1, "homeless"),
        ("parts", "ghost", 1, "The Ghost has no"),
    ],
)
def test_a_correction_stays_within_the_game(number, player, change, reason):
    table = start(home_points=1)
    table.do("scold", cat="knight")
    assert reason in forbidden(table, "adjust", what=number, player=player, change=change)


def test_a_home_point_given_back_reopens_a_game_that_the_ghost_won_by_mistake():
    table = start(cats=["bard"], home_points=1)
    table.do("scold", cat="bard")
    table.join("Ana").do("adjust", what="home_points", player="bard", change=1)
    assert (table.view["winner"], table.view["pool_size"]) == (None, 1)


def test_a_countdown_can_be_lengthened_and_ended():
    table = start()
    play(table, "ambush-cat", cost=0)
    timer = table.view["timers"][0]["id"]
    table.do("adjust_timer", timer=timer, change=1)
    assert countdowns(table) == [3]
    table.do("adjust_timer", timer=timer, change=-3)
    assert countdowns(table) == []
    assert table.refused("adjust_timer", timer=timer, change=1).status == 404


def test_the_turn_can_be_given_to_anyone_without_touching_the_round_or_the_pool():
    table = start("bard")
    play(table, "claw-the-carpet")
    reach(table, "knight")
    table.do("correct_turn", player="ghost")
    assert (table.view["round"], table.view["turn"], points(table)) == (1, "ghost", (4, 2))


def test_the_card_panel_adds_a_card_to_an_empty_hand():
    table = start()
    table.do("adjust", what="hand", player="ghost", change=-3)
    notice = table.page().partition('id="empty-hand"')[2]
    press(table, commands_on(notice, "button", "adjust")[0])
    assert table.view["ghost"]["hand"] == 1
