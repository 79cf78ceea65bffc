import json
from pathlib import Path

import pytest

from sessions.engine import Refusal
from tests.cast import call, open_table
from tests.memory import open_in_memory
from tests.safekeeping.tables import exported, imported
from tests.trackers.ghost_and_catsle.castles import (
    MANOR,
    SLUG,
    STARTS,
    box,
    move,
    on_map,
    place,
    where,
)
from tests.trackers.ghost_and_catsle.table import forbidden, play

RELEASED = sorted(Path(__file__).parents[2].glob(f"formats/0.1.0/{SLUG}-*.json"))


def board(table):
    return table.view["map"]


def enter_and_lay(table):
    manor = box()
    for tile, at in zip(manor["tiles"], manor["layout"], strict=True):
        table.do("add_tile", **tile, at={"x": at["x"], "y": at["y"]})
    for pawn in board(table)["unplaced"]:
        table.do("correct_position", piece=pawn, to=place(STARTS[pawn]))


def test_one_colour_joins_even_across_an_obstacle_and_grey_does_not():
    rooms = board(
        on_map(
            drawing="""
R01 |R02  .03  .04
     ----
B05  R06  B07 |G08
"""
        )
    )["rooms"]
    assert [(room["tiles"], room["doors_to"]) for room in rooms] == [
        ([1, 2, 6], [3, 5, 7]),
        ([3], [1, 4, 7]),
        ([4], [3, 8]),
        ([5], [1]),
        ([7], [1, 3]),
        ([8], [4]),
    ]


@pytest.mark.parametrize(
    ("drawing", "why", "tiles"),
    [
        ("R01  R02", "12 of the 14 tiles are still to be laid.", []),
        (
            MANOR.replace(".08f P09u", ".08f|P09u")
            .replace("B04c|", "B04c ")
            .replace(".03a ", ".03a|"),
            "No door leads to tiles 4, 5, 9, 10 and 14 from the rest of the castle.",
            [4, 5, 9, 10, 14],
        ),
        (
            MANOR.replace("|.14c", "           .14c"),
            "Tile 14 does not touch the rest of the castle.",
            [14],
        ),
    ],
)
def test_an_illegal_castle_says_why_and_where_and_the_game_goes_on_without_it(drawing, why, tiles):
    table = on_map(drawing=drawing)
    assert board(table)["fault"] == {"why": why, "tiles": tiles}
    assert forbidden(table, "keep_castle", name="Ruin") == why
    table.do("act", action="move")
    assert table.view["ap"] == 3


def test_a_tile_is_laid_the_way_that_opens_doors_and_can_be_turned_and_changed():
    table = on_map(drawing="R01")
    assert table.do("add_tile", colour="blue", blocked=["north", "east", "west"]) == {"tile": 2}
    at = {"x": -1, "y": -1}
    table.do("lay_tile", tile=2, at=at)
    assert [door["tiles"] for door in board(table)["doors"]] == [[1, 2]]
    table.do("lay_tile", tile=2, at=at, turns=2)
    assert (board(table)["tiles"][1]["blocked"], board(table)["doors"]) == (
        ["east", "south", "west"],
        [],
    )
    table.do("describe_tile", tile=2, colour="blue", blocked=["north"], holds=["carpet"])
    assert board(table)["tiles"][1]["blocked"] == ["north"]
    table.do("lift_tile", tile=2)
    assert board(table)["tiles"][1]["blocked"] == ["south"]


def test_what_cannot_be_built_is_refused_with_the_cause():
    table = on_map(drawing="R01  R02")
    assert "Tile 2 lies there" in forbidden(table, "lay_tile", tile=1, at={"x": -1, "y": -1})
    assert "too far" in forbidden(table, "lay_tile", tile=1, at={"x": 13, "y": 0})
    assert "all 14 tiles" in forbidden(table, "deal_castle")
    assert "not been entered" in table.refused("lay_tile", tile=3, at={"x": 0, "y": 0}).message
    for _ in range(12):
        table.do("add_tile", colour="grey", blocked=["north", "east", "south"])
    assert "have been entered" in forbidden(table, "add_tile", colour="red")
    assert "blocked sides" in forbidden(table, "deal_castle")
    table.do("use_map", on=False)
    assert board(table) is None
    assert "map is off" in forbidden(table, "clear_castle")


def test_a_deal_can_be_undone_and_a_kept_castle_comes_back():
    table = on_map()
    manor = board(table)["tiles"]
    table.do("keep_castle", name="Manor")
    table.do("deal_castle")
    assert board(table)["ready"] and board(table)["tiles"] != manor
    table.do("undo")
    assert board(table)["tiles"] == manor
    table.do("clear_castle")
    table.do("lay_castle", name="Manor")
    assert board(table)["tiles"] == manor
    table.do("forget_castle", name="Manor")
    assert table.refused("lay_castle", name="Manor").status == 404


def test_a_rematch_and_next_week_have_the_tiles_the_castles_and_the_starting_places(db):
    table = open_table(SLUG, {"map": True, "cats": ["bard"], "home_points": 1})
    enter_and_lay(table)
    table.do("keep_castle", name="Old / <b>Manor</b>")
    first = board(table)
    move(table, 3)
    table.do("correct_position", piece="human_bard", to=place(2))
    table.do("scold", cat="bard")
    table.do("rematch")
    assert board(table) == first

    def next_week(**settings):
        [group] = call(None, "GET", "/api/v1/groups", token=table.token).json()["groups"]
        body = {"game": SLUG, "name": "Ana", "settings": settings, "group": group["id"]}
        opened = call(None, "POST", "/api/v1/tables", body, table.token).json()
        return call(None, "GET", f"/api/v1/tables/{opened['code']}", token=opened["token"]).json()

    assert next_week()["view"]["map"] is None
    assert next_week(map=True, cats=["bard"])["view"]["map"] == first


def test_an_export_carries_the_map_with_its_open_question(db):
    table = on_map(stored=True, ghost=9, human_druid=10)
    table.do("keep_castle", name="Manor")
    play(table, "you-cat-not-pass", cost=0)
    play(table, "miaou")
    copy = imported(exported(table))
    assert (copy.view, copy.log[-4:]) == (table.view, table.log[-4:])
    copy.do("choose", pawn="human_druid")
    assert where(copy, "human_druid") == 9


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_game_opens_without_a_map_and_can_take_one(db, path):
    table, old = imported(path.read_bytes()), json.loads(path.read_bytes())["state"]
    assert (table.view["map"], table.view["round"]) == (None, old["round"])
    if table.view["winner"]:
        table.do("rematch")
    for cat, numbers in table.view["cats"].items():
        if numbers["homeless"]:
            table.do("adjust", what="home_points", player=cat, change=1)
    table.do("use_map", on=True)
    enter_and_lay(table)
    table.do("correct_turn", player="ghost")
    move(table, 3)
    assert table.log[0] == "The Ghost moved to room 3 (1 AP)"


def test_a_layout_that_cannot_lie_on_a_table_is_refused():
    twice = {"layout": [{"tile": 1, "x": 0, "y": 0}, {"tile": 2, "x": 0, "y": 0}]}
    with pytest.raises(Refusal, match="two tiles lie on one square"):
        open_in_memory(SLUG, {"box": twice})


def test_with_the_map_off_a_table_loads_none_of_it_and_shows_no_question_marks(db):
    table = open_table(SLUG, {"box": box()})
    assert "ghost-and-catsle/map" not in table.page()
    assert ">?<" not in table.page() + table.page("cards/")
    assert "cost to fill in" in table.page()
    assert "takes no `to`" in forbidden(table, "act", action="move", to=place(3))
