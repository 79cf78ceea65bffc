"""Played in `castles.MANOR`, unless a test draws its own castle:

R01u R02  .03a B04c|G05f
----           ----
Y06c|.07  .08f P09u G10
     ----
O11  .12a W13u|.14c
"""

import pytest

from tests.trackers.buttons import commands_on, press
from tests.trackers.ghost_and_catsle.castles import (
    STARTS,
    box,
    move,
    on_map,
    options,
    place,
    told,
    where,
)
from tests.trackers.ghost_and_catsle.table import act, forbidden, play, reach

FRAIL = {"home_points": 1}
# Tile 6 is the only one without an outer wall. The empty square is a courtyard.
COURTYARD = """
.01  .02  .03  .04  .14

.05  .06       .07

.08  .09  .10  .11

.12  .13
"""


def why_not_move(table, tile, side=None):
    return forbidden(table, "act", action="move", to=place(tile, side))


def knock(table):
    play(table, "knock-over-an-object", cost=0)


def home_points(table):
    return [cat["home_points"] for cat in table.view["cats"].values()]


def test_a_cat_needs_a_door_and_the_ghost_does_not():
    table = on_map(bard=2)
    move(table, 6)
    assert "next to its own" in why_not_move(table, 3)
    assert "say where" in forbidden(table, "act", action="move")
    reach(table, "bard")
    assert "open door" in why_not_move(table, 6)
    assert "open door" in why_not_move(table, 1)
    move(table, 7)
    assert (where(table, "ghost"), where(table, "bard"), table.view["ap"]) == (6, 7, 0)


def test_the_nearest_human_comes_one_room_and_one_in_the_room_stays():
    table = on_map(ghost=8)
    play(table, "miaou")
    assert options(table) == [("human_bard", 9), ("human_knight", 3)]
    assert "several" in forbidden(table, "choose")
    assert "not one of" in forbidden(table, "choose", pawn="human_druid")
    table.do("choose", pawn="human_knight")
    play(table, "miaou")
    assert (told(table), options(table)) == ("The human knight came to room 8 (grey).", [])
    play(table, "miaou")
    assert told(table) == "The human knight is there already."
    assert home_points(table) == [2, 2, 2]


def test_an_open_question_never_stops_play():
    table = on_map(ghost=8)
    play(table, "miaou")
    table.do("end_turn")
    assert "nothing to choose" in forbidden(table, "choose", skip=True)
    assert (where(table, "human_bard"), where(table, "human_knight")) == (5, 4)


def test_a_human_scolds_one_cat_once_a_turn_and_the_ghost_picks_among_several():
    table = on_map(ghost=1, bard=2, druid=1, human_knight=3)
    knock(table)
    assert options(table) == ["bard", "druid"]
    table.do("choose", pawn="druid")
    assert home_points(table) == [2, 1, 2]
    knock(table)
    assert home_points(table) == [1, 1, 2]
    knock(table)
    assert home_points(table) == [1, 1, 2]
    assert "The Bard cannot be scolded twice" in told(table)


def test_a_cats_own_human_defends_it_and_no_other_cat():
    table = on_map(ghost=3, knight=3)
    knock(table)
    assert told(table).endswith("The Knight was defended by its human.")
    table.do("correct_position", piece="bard", to=place(3))
    knock(table)
    assert home_points(table) == [1, 2, 2]


def test_one_undo_takes_back_the_card_the_walk_the_scolding_and_the_fall():
    table = on_map(settings=FRAIL, ghost=3, bard=3)
    table.do("adjust", what="parts", player="bard", change=2)
    before = table.view
    knock(table)
    assert (where(table, "bard"), table.view["map"]["dropped"]) == ((3, "north"), [3, 3])
    table.do("undo")
    assert table.view == before


def test_the_ghost_wins_with_the_last_scolding():
    table = on_map(settings=FRAIL | {"cats": ["bard"]}, ghost=3, bard=3)
    knock(table)
    assert (table.view["winner"], told(table)[-15:]) == ("ghost", "The Ghost wins.")


@pytest.mark.parametrize(
    ("tile", "walls"),
    [
        (6, [(2, "north"), (5, "west")]),
        (2, [(2, "north")]),
        (9, [(8, "west"), (10, "south"), (13, "south")]),
    ],
)
def test_a_cat_lands_at_the_nearest_outer_wall_and_a_courtyard_is_not_outside(tile, walls):
    table = on_map(drawing=COURTYARD, settings=FRAIL, bard=tile)
    table.do("scold", cat="bard")
    assert sorted(options(table)) == (walls if len(walls) > 1 else [])
    if options(table):
        table.do("choose", to=place(*walls[-1]))
    assert where(table, "bard") == walls[-1]


def test_a_homeless_cat_walks_round_the_castle_and_its_noise_draws_a_human():
    table = on_map(drawing=COURTYARD, settings=FRAIL, bard=2)
    table.do("scold", cat="bard")
    reach(table, "bard")
    assert "outer wall" in why_not_move(table, 6)
    table.do("adjust", what="ap", change=20)
    tour = [3, 4, 14, 7, 11, 10, 13, 12, 8, 5, 1, 2]
    for tile in tour:
        move(table, tile)
    assert where(table, "bard") == (2, "north")
    act(table, "noise")
    assert told(table) == "The human druid came to room 2 (grey)."


def test_a_corridor_has_two_sides():
    line = " ".join(f".{number:02} " for number in range(1, 15))
    table = on_map(drawing=line, settings=FRAIL, bard=1)
    table.do("scold", cat="bard")
    reach(table, "bard")
    assert "two sides" in why_not_move(table, 2)
    move(table, 2, "south")
    assert "outer wall" in why_not_move(table, 3, "north")


def test_a_dropped_part_is_picked_up_only_where_it_lies():
    table = on_map(settings=FRAIL, bard=2, druid=3)
    table.do("adjust", what="parts", player="bard", change=2)
    table.do("scold", cat="bard")
    table.do("correct_position", piece="part-2", to=place(9))
    reach(table, "druid")
    assert "in this room" in forbidden(table, "act", action="pick_up")
    move(table, 1)
    act(table, "pick_up")
    assert (table.view["map"]["dropped"], table.view["cats"]["druid"]["parts"]) == ([9], 1)


def test_the_cats_win_when_every_part_is_in_the_human_bards_room():
    table = on_map("bard", bard=9, druid=10)
    table.do("adjust", what="parts", player="bard", change=1)
    table.do("adjust", what="parts", player="druid", change=2)
    assert "human bard’s room" in forbidden(table, "deliver")
    move(table, 5)
    assert table.view["winner"] == "cats"


@pytest.mark.parametrize("last_step", ["find", "miaou", "deliver"])
def test_the_win_can_come_by_a_find_by_a_noise_or_after_a_correction(last_step):
    table = on_map("bard", bard=10 if last_step == "find" else 9)
    table.do("adjust", what="parts", player="bard", change=2 if last_step == "find" else 3)
    if last_step == "deliver":
        table.do("correct_position", piece="human_bard", to=place(9))
    assert table.view["winner"] is None
    match last_step:
        case "find":
            table.do("find", token="bagpipe")
        case "miaou":
            play(table, "miaou")
        case "deliver":
            table.do("deliver")
    assert table.view["winner"] == "cats"


def test_the_ghost_steals_only_in_its_own_room():
    table = on_map(druid=2)
    assert "Ghost’s room" in forbidden(table, "act", action="steal", target="bard")
    act(table, "steal")
    assert table.view["cats"]["druid"]["hand"] == 2


def test_a_correction_names_what_is_wrong_with_it():
    table = on_map(settings=FRAIL)
    table.do("scold", cat="druid")

    def why(piece, *to):
        return table.refused("correct_position", piece=piece, to=place(*to)).message

    assert "outer wall" in why("druid", 8, "north")
    assert "in a room" in why("bard", 1, "north")
    assert "no piece" in why("part-1", 1)
    table.do("correct_position", piece="druid", to=place(3, "north"))
    table.do("adjust", what="home_points", player="druid", change=1)
    assert where(table, "druid") == 3


@pytest.mark.parametrize("knight", [9, 14])
def test_the_cats_win_as_the_human_bard_arrives_before_he_scolds_anyone(knight):
    table = on_map(settings=FRAIL, ghost=9, druid=9, knight=knight)
    table.do("adjust", what="parts", player="druid", change=3)
    play(table, "knock-over-an-object", cost=0)
    assert (table.view["winner"], table.view["cats"]["druid"]["home_points"]) == ("cats", 1)


@pytest.mark.parametrize("was_on", [True, False])
@pytest.mark.parametrize("meanwhile", [{"type": "end_turn"}, {"type": "act", "action": "move"}])
def test_the_map_asks_for_every_pawn_after_play_went_on_without_it(was_on, meanwhile):
    table = on_map(settings={"map": was_on})
    table.do("use_map", on=False)
    press(table, meanwhile)
    table.do("use_map", on=False)
    table.do("use_map", on=True)
    assert table.view["map"]["unplaced"] == list(STARTS)


@pytest.mark.parametrize(
    "meanwhile",
    [
        {"type": "act", "action": "move"},
        {"type": "end_turn"},
        {"type": "scold", "cat": "bard"},
        {"type": "correct_turn", "player": "bard"},
        None,
    ],
)
def test_the_map_asks_for_every_pawn_only_if_play_went_on_with_a_tile_lifted(meanwhile):
    table = on_map()
    move(table, 3)
    at = table.view["map"]["tiles"][13]["at"]
    table.do("lift_tile", tile=14)
    if meanwhile:
        press(table, meanwhile)
    table.do("lay_tile", tile=14, at=at, turns=0)
    assert table.view["map"]["unplaced"] == (list(STARTS) if meanwhile else [])
    if meanwhile:
        for _ in range(3):
            table.do("undo")
    assert where(table, "ghost") == 3


def test_pawns_that_were_placed_are_forgotten_if_play_goes_on_before_the_last():
    table = on_map(settings={"box": box() | {"starts": {"ghost": 1}}})
    act(table, "move")
    assert table.view["map"]["unplaced"] == list(STARTS)


def test_a_correction_is_a_starting_place_only_before_the_first_action():
    table = on_map()
    table.do("correct_position", piece="bard", to=place(7))
    play(table, "release-the-catken", cost=0)
    assert (table.view["ap"], table.view["ghost"]["hand"]) == (4, 3)
    table.do("correct_position", piece="bard", to=place(2))
    assert table.position.state.board.starts == STARTS | {"bard": 7}


def test_a_part_dropped_without_the_map_does_not_lie_where_an_earlier_one_did():
    table = on_map("druid", settings=FRAIL)
    table.do("adjust", what="parts", player="bard", change=1)
    table.do("scold", cat="bard")
    table.do("use_map", on=False)
    act(table, "pick_up")
    table.do("scold", cat="druid")
    table.do("use_map", on=True)
    assert (table.view["tokens"]["dropped"], table.view["map"]["dropped"]) == (1, [])


def test_the_map_keeps_its_pawns_if_nothing_happened_while_it_was_off():
    table = on_map(settings={"map": False})
    table.do("use_map", on=True)
    move(table, 3)
    for on in (True, False, True):
        table.do("use_map", on=on)
    assert where(table, "ghost") == 3


def test_a_cat_is_scolded_from_its_panel_while_the_castle_is_unbuilt(db):
    table = on_map(settings={"box": {}}, stored=True)
    play(table, "knock-over-an-object", cost=0)
    page = table.page()
    assert "tap that cat, then Scold" in page
    panel = page[page.index('id="about-druid"') :]
    press(table, commands_on(panel, "button", "scold")[0])
    assert table.view["cats"]["druid"]["home_points"] == 1
    table.do("use_map", on=False)
    assert 'id="scolded-' not in table.page()
