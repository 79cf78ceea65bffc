from collections import Counter

import pytest

from tests.trackers.ghostland.park import defeat, face_rex, go_to, haunted, open_park

pytestmark = pytest.mark.django_db

ROLL = ["shock", "shock", "shock", "suit", "hammer", "hammer", "hand", "hand", "tram", "tram"]


def pool(table, player=0):
    return table.view["players"][player]["pool"]


def ids(table, face, number=1, player=0):
    return [die["id"] for die in pool(table, player) if die["face"] == face][:number]


def dice_counts(table):
    return [player["dice"] for player in table.view["players"]]


@pytest.fixture
def table():
    """Round 1's Activation. Both players rolled ROLL, and Harry Winslow haunts the House."""
    table = open_park(dice=True)
    table.do("ghost", attraction=0, name="Harry Winslow")
    go_to(table, "rolling")
    table.do("roll", player=0, faces=ROLL)
    table.do("roll", player=1, faces=ROLL)
    go_to(table, "activation")
    return table


def test_the_apps_dice_show_a_shock_stick_twice_as_often_and_cannot_be_undone():
    table, seen = open_park(dice=True), Counter()
    for _ in range(8):
        go_to(table, "rolling")
        seen.update(table.do("roll")["faces"])
        for player in [0, 1] * 7:
            seen.update(table.do("reroll", player=player)["faces"])
        assert table.refused("undo").status == 422
        table.do("adjust", health=100)
    shares = {face: round(6 * times / seen.total()) for face, times in seen.items()}
    assert shares == {"shock": 2, "suit": 1, "hammer": 1, "hand": 1, "tram": 1}


def test_a_reroll_costs_a_die_and_throws_all_the_rest():
    table = open_park(dice=True)
    go_to(table, "rolling")
    assert "Roll all" in table.refused("reroll", player=0).message
    table.do("roll", player=0, faces=ROLL)
    assert table.refused("roll", player=0).status == 422
    assert table.refused("reroll", player=0, faces=ROLL).status == 422
    table.do("reroll", player=0, faces=["tram"] * 8)
    table.do("roll", player=0, faces=["hand"])
    assert Counter(die["face"] for die in pool(table)) == {"tram": 8, "hand": 1}
    go_to(table, "activation")
    assert table.refused("reroll", player=0).status == 422
    go_to(table, "populate")
    assert dice_counts(table) == [10, 10]


def test_filling_a_ghosts_boxes_defeats_it_and_a_wrong_face_is_refused(table):
    wrong = table.refused("place", player=0, on="ghost", number=0, dice=ids(table, "tram"))
    assert wrong.status == 422
    assert table.do("place", player=0, on="ghost", number=0) == {"finished": True}
    assert (haunted(table), dice_counts(table)) == ([1, 2, 3, 4], [7, 10])


def test_dice_stay_on_a_ghost_until_the_round_in_which_it_falls(table):
    table.do("place", player=0, on="ghost", number=0, dice=ids(table, "shock", 2))
    go_to(table, "rolling")
    assert dice_counts(table) == [8, 10]
    table.do("roll", player=1, faces=ROLL)
    go_to(table, "activation")
    table.do("place", player=1, on="ghost", number=0)
    assert dice_counts(table) == [8, 9]
    go_to(table, "populate")
    assert dice_counts(table) == [10, 10]


def test_a_move_costs_a_tram_or_any_two_dice_and_a_fight_needs_you_there(table):
    far = table.refused("place", player=0, on="ghost", number=1, dice=ids(table, "shock"))
    assert "must move" in far.message
    assert table.refused("move", player=0, to=1, dice=ids(table, "shock")).status == 422
    assert table.refused("move", player=0, to=1, dice=ids(table, "shock") * 2).status == 422
    assert table.refused("move", player=0, to=1, dice=ids(table, "tram", player=1)).status == 422
    table.do("move", player=0, to=1)
    table.do("move", player=0, to=0, dice=ids(table, "shock", 2))
    assert dice_counts(table) == [7, 10]


def test_two_hammers_and_a_hand_build_and_an_unfinished_generator_gives_its_dice_back(table):
    defeat(table, 1, 2)
    table.do("move", player=0, to=1)
    table.do("place", player=0, on="generator", number=1)
    table.do("move", player=0, to=2)
    assert table.do("place", player=0, on="generator", number=2) == {"finished": False}
    go_to(table, "populate")
    assert (table.view["generators"], dice_counts(table)) == (1, [10, 10])


def test_one_activation_ends_before_the_next_begins(table):
    table.do("heal", player=0)
    assert dice_counts(table) == [9, 10]
    assert "Ana must finish" in table.refused("move", player=1, to=1).message
    table.do("end_activation", player=0)
    assert "already activated" in table.refused("move", player=0, to=1).message
    table.do("discard", player=1, dice=ids(table, "hand", 2, player=1))
    assert "no Hand" in table.refused("heal", player=1).message


def test_one_die_is_passed_to_a_neighbour_and_comes_home(table):
    table.do("move", player=0, to=1)
    assert table.refused("pass_die", player=0, to=1, dice=ids(table, "suit")).status == 422
    table.do("move", player=0, to=0)
    lent = ids(table, "suit")
    table.do("pass_die", player=0, to=1, dice=lent)
    assert dice_counts(table) == [7, 11]
    assert table.refused("pass_die", player=0, to=1, dice=ids(table, "hand")).status == 422
    go_to(table, "cleanup")
    assert "goes back to Ana" in table.refused("bank", player=1, dice=lent).message
    go_to(table, "populate")
    assert dice_counts(table) == [10, 10]


def test_one_banked_die_keeps_its_face_through_the_next_rolling_only(table):
    assert table.refused("bank", player=0, dice=ids(table, "suit")).status == 422
    go_to(table, "cleanup")
    table.do("bank", player=0, dice=ids(table, "hand"))
    table.do("bank", player=0, dice=ids(table, "suit"))
    go_to(table, "rolling")
    table.do("roll", player=0, faces=["tram"] * 9)
    table.do("reroll", player=0, faces=["shock"] * 8)
    assert Counter(die["face"] for die in pool(table)) == {"shock": 8, "suit": 1}
    go_to(table, "rolling")
    assert table.view["players"][0]["unrolled"] == 10


def test_dice_stay_on_an_event_and_the_last_clears_it():
    table = face_rex(open_park(dice=True))
    table.do("describe_event", level=2, needs={"shock": 4})
    table.do("roll", player=0, faces=ROLL)
    table.do("place", player=0, on="event", number=2)
    go_to(table, "activation")
    assert dice_counts(table) == [7, 10]
    table.do("roll", player=1, faces=ROLL)
    table.do("place", player=1, on="event", number=2)
    assert table.view["event_cards"][1]["status"] == "cleared"


def test_dice_on_the_ghost_that_rex_ousts_come_back(table):
    table.do("place", player=0, on="ghost", number=0, dice=ids(table, "shock", 2))
    for attraction in (1, 2, 3):
        table.do("correct_attraction", attraction=attraction, holds="generator")
    go_to(table, "populate")
    assert (table.view["rex"], dice_counts(table)) == ("here", [10, 10])


@pytest.mark.parametrize(("names", "dealt"), [("ABC", 0), ("ABCD", 1)])
def test_four_items_are_on_offer_and_four_players_get_one_each(names, dealt):
    view = open_park(names, dice=True).view
    assert len(view["offer"]) == 4
    assert {len(player["items"]) for player in view["players"]} == {dealt}


def test_an_item_keeps_its_dice_until_it_is_paid_and_a_swirl_takes_any(table):
    table.do("describe_item", item=1, name="Torch", needs={"suit": 1, "any": 1})
    table.do("place", player=0, on="item", number=1)
    go_to(table, "activation")
    assert dice_counts(table) == [9, 10]
    table.do("roll", player=1, faces=ROLL)
    table.do("place", player=1, on="item", number=1, dice=ids(table, "tram", player=1))
    assert [item["name"] for item in table.view["players"][1]["items"]] == ["Torch"]
    assert [item["id"] for item in table.view["offer"]] == [5, 2, 3, 4]


def test_a_fourth_item_costs_one_and_items_work_once_or_once_a_round(table):
    table.do("describe_item", item=1, single_use=True)
    table.do("describe_item", item=3, any_phase=True)
    for item in (1, 2, 3, 4):
        table.do("buy_item", player=0, item=item)
    assert "give one up" in table.refused("use_item", player=0, item=1).message
    table.do("discard_item", player=0, item=4)
    table.do("use_item", player=0, item=1)
    table.do("use_item", player=0, item=2)
    assert table.refused("use_item", player=0, item=1).status == 404
    assert table.refused("use_item", player=0, item=2).status == 422
    go_to(table, "rolling")
    assert table.refused("use_item", player=0, item=2).status == 422
    table.do("use_item", player=0, item=3)
    go_to(table, "activation")
    table.do("use_item", player=0, item=2)


def test_a_die_set_aside_in_an_earlier_round_comes_back_unrolled(table):
    table.do("adjust", player=0, dice=-1)
    go_to(table, "rolling")
    table.do("adjust", player=0, dice=1)
    assert table.view["players"][0]["unrolled"] == 10


def test_a_solo_players_two_pawns_can_be_told_apart():
    pawns = '<span dir="auto" translate="no">A1</span><span dir="auto" translate="no">A2</span>'
    assert pawns in open_park(["Al"], dice=True).page()
