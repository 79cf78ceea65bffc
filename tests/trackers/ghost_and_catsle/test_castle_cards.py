"""Cards on the map, in `castles.MANOR`."""

import pytest

from tests.trackers.ghost_and_catsle.castles import move, on_map, options, place, told, where
from tests.trackers.ghost_and_catsle.table import forbidden, play, reach

HUMANS = ("human_bard", "human_druid", "human_knight")


def reachable(table):
    return [each["tile"] for each in table.view["map"]["moves"]]


@pytest.mark.parametrize(
    ("card", "tile", "why"),
    [
        ("curtain-climbing", 2, None),
        ("curtain-climbing", 3, "no curtain"),
        ("claw-the-carpet", 4, "Another cat’s human"),
        ("scratch-the-furniture", 10, None),
        ("purr-ceptive-eyes", 4, None),
        ("purr-ceptive-eyes", 12, "no furniture, curtain or carpet"),
        ("ambush-cat", 8, "no suit of armour"),
        ("nyan-guard", 8, "Ghost is not in this room"),
    ],
)
def test_a_card_needs_the_right_room(card, tile, why):
    table = on_map("bard", bard=tile)
    if why:
        assert why in table.view["cards"][card]["why_not"]
        assert why in forbidden(table, "act", action="card", card=card, cost=0)
    else:
        play(table, card, cost=0)
        assert table.view["searching"]


def test_ambush_cat_blocks_a_door_until_it_wears_off_and_its_noise_goes_round():
    table = on_map("bard", bard=3)
    play(table, "ambush-cat", cost=0)
    assert len(options(table)) == 3
    table.do("choose", to=place(4, "west"))
    assert (
        told(table) == "A door of room 3 (grey) is blocked. The human bard came to room 9 (purple)."
    )
    assert reachable(table) == [1, 8]
    table.do("correct_position", piece=table.view["timers"][0]["id"], to=place(3, "south"))
    assert reachable(table) == [1, 4]
    for _ in range(8):
        table.do("end_turn")
    assert reachable(table) == [1, 4, 8]


def test_you_cat_not_pass_closes_the_whole_room_to_the_ghost():
    table = on_map("bard", bard=2, ghost=6)
    play(table, "you-cat-not-pass", cost=0)
    reach(table, "ghost")
    assert "closed" in forbidden(table, "act", action="move", to=place(1))
    move(table, 7)
    assert reachable(table) == [6, 8, 12]


def test_gathering_moves_the_cats_inside_or_every_human():
    table = on_map("bard", settings={"home_points": 1})
    table.do("scold", cat="druid")
    play(table, "gather-the-catcil", cost=0)
    assert (where(table, "knight"), where(table, "druid")[0]) == (8, 11)
    play(table, "musicat-ly", cost=0)
    assert [where(table, human) for human in HUMANS] == [8, 8, 8]


def test_nyan_guard_pushes_the_ghost_next_door():
    table = on_map("bard", bard=2)
    play(table, "nyan-guard", cost=0)
    assert options(table) == [3, 6, 7]
    table.do("choose", to=place(6))
    assert where(table, "ghost") == 6


def test_paw_ssetion_walks_any_human_through_one_door():
    table = on_map()
    play(table, "paw-ssetion", cost=0)
    assert options(table) == list(HUMANS)
    table.do("choose", pawn="human_druid")
    assert told(table) == "The human druid went to room 11 (orange)."


def test_kyary_sends_the_nearest_human_up_to_three_rooms():
    table = on_map()
    play(table, "kyary-nyanyu-nyanyu", cost=0)
    assert options(table) == [1, 3, 7, 8, 9, 13]
    table.do("choose", to=place(13))
    assert where(table, "human_knight") == 13


def test_winguardium_has_a_cat_scolded_in_any_room():
    table = on_map()
    play(table, "winguardium-levionia", cost=0)
    table.do("choose", to=place(9))
    assert where(table, "human_bard") == 9
    play(table, "winguardium-levionia", cost=0)
    table.do("choose", to=place(14))
    assert told(table).endswith("The Knight was scolded, and lost a Home Point.")
