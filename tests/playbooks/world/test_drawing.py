import pytest

from playbooks.rules.world import drawing
from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter
from sessions.services import snapshots
from tests.playbooks.world.table import make_cat, make_character, places, strokes, world


def test_strokes_from_two_phones_both_stay_and_each_drawer_undoes_their_own(table):
    seen = table.ana.document["version"]
    table.ana.do("draw", points="1,1 2,2", seen=seen)
    table.ben.do("draw", points="3,3 4,4", seen=seen)
    assert strokes(table.display) == ["1,1 2,2", "3,3 4,4"]
    table.ana.do("undo")
    assert strokes(table.display) == ["3,3 4,4"]
    table.ben.do("undo")
    assert strokes(table.display) == []


@pytest.mark.parametrize(
    "points",
    ["", "1", "1,1000", "-1,5", "1,1\n", "1,1  2,2", "١,٢", '1,1"/>', "1,1 " * 200 + "1,1"],
)
def test_a_stroke_is_up_to_200_points_on_the_board_and_nothing_else(table, points):
    refusal = table.ana.refused("draw", points=points)
    assert (refusal.status, "points" in refusal.message) == (400, True)


def test_a_full_picture_says_so(table, monkeypatch):
    monkeypatch.setattr(drawing, "MOST_ON_THE_MAP", 1)
    table.ana.do("draw", points=" ".join(["999,999"] * 200))
    assert "Erase some" in table.ben.refused("draw", points="1,1").message


def test_a_player_erases_their_own_strokes_and_the_mc_anyones(table):
    first = table.ana.do("draw", points="1,1")["stroke"]
    table.ben.do("draw", points="2,2")
    assert table.ben.refused("erase", stroke=first).status == 403
    table.ben.do("wipe", on="map")
    assert strokes(table.ana) == ["1,1"]
    table.ben.do("undo")
    table.mc.do("erase", stroke=first)
    assert strokes(table.ana) == ["2,2"]


def test_only_its_player_draws_on_a_cat_and_anyone_on_a_revealed_character(table):
    cat = make_cat(table.ana, "dandy", "Plum")
    character = make_character(table.mc, "Sly", revealed=True)
    table.ana.do("draw", on=cat, points="1,1")
    table.ben.do("draw", on=character, points="2,2")
    for other in (table.ben, table.mc):
        assert other.refused("draw", on=cat, points="1,1").status == 403
        assert other.refused("pick_face", on=cat, face="blank").status == 403
    assert table.ana.refused("draw", on=f"symbol-{cat}", points="1,1").status == 422
    assert (strokes(table.mc, cat), strokes(table.mc, character)) == (["1,1"], ["2,2"])


def test_a_portrait_starts_from_the_playbooks_cat_and_prompt(table):
    cat = make_cat(table.ana, "magus", "Loki")
    assert "eerie symbol" in table.ana.page("draw/")
    assert world(table.ben)["drawings"][cat]["face"] == "magus"
    for face in ("blank", "dandy"):
        table.ana.do("pick_face", on=cat, face=face)
        assert world(table.ben)["drawings"][cat]["face"] == face


def test_scars_and_injuries_show_on_portraits(table):
    make_cat(table.ana, "bruiser", "Moxie")
    make_cat(table.ben, "dandy", "Plum")
    assert 'class="scar"' in table.ana.page("draw/")
    assert 'class="scar"' not in table.ben.page("draw/")
    character = make_character(table.mc, "Sly", revealed=True)
    table.mc.do("injure_character", character=character)
    assert 'class="scar"' in table.ben.page(f"draw/?on={character}")


def test_the_symbol_is_on_magus_and_protege_and_unsealing_erases_the_maguss(table):
    magus, protege = make_cat(table.ana, "magus", "Loki"), make_cat(table.ben, "dandy", "Plum")

    def worn(cat):
        symbols = world(table.mc)["drawings"][cat]["symbols"]
        return [[stroke["points"] for stroke in symbol] for symbol in symbols]

    assert (worn(magus), worn(protege)) == ([[]], [])
    table.ana.do("bond", cat=magus, to=protege)
    table.ana.do("draw", on=f"symbol-{magus}", points="5,5")
    assert worn(magus) == worn(protege) == [["5,5"]]
    table.ana.do("toss", cat=magus, coins=2, heads=2)
    table.ana.do("assign", cat=magus, signature=2)
    table.ana.do("unseal", cat=magus)
    assert (worn(magus), worn(protege)) == ([], [["5,5"]])


def test_anyone_adds_moves_renames_and_removes_a_place(table):
    place = table.ana.do("add_place", name="<b>Docks</b>")["place"]
    table.ben.do("move_place", place=place, x=10, y=999)
    assert "&lt;b&gt;Docks" in table.ben.page("map/")
    assert "<b>Docks" not in table.ben.page("map/")
    table.ben.do("edit_place", place=place, name="Pier")
    assert (places(table.mc)["Pier"]["x"], places(table.mc)["Pier"]["y"]) == (10, 999)
    assert table.ben.refused("move_place", place=place, x=1000, y=0).status == 400
    table.ana.do("remove_place", place=place)
    assert places(table.mc) == {}


def test_a_safehaven_den_is_on_the_map_for_as_long_as_the_talent_is_held(table):
    den = ["hard to find", "room for guests"]
    cat = make_cat(table.ana, "wildcat", "Lynx", "safehaven", den=den)
    place = places(table.ben)["Lynx’s den"]
    assert place["kind"] == "hard to find; room for guests"
    table.ana.do("move_place", place=place["id"], x=5, y=6)
    assert places(table.ben)["Lynx’s den"]["x"] == 5
    assert table.ben.refused("remove_place", place=place["id"]).status == 422
    table.ana.do("edit_cat", cat=cat, talents=["longclaw"])
    assert places(table.ben) == {}


@pytest.mark.parametrize("screen", ["map", "display", "draw", "web", "play"])
def test_a_tap_elsewhere_does_not_send_a_drawing_again(table, screen):
    cat = make_cat(table.ana, "dandy", "Plum")
    for on in ("map", cat):
        table.ana.do("draw", on=on, points="123,456 789,12")
    painter = Painter()

    def update():
        snapshot = snapshots.current(table.ana.code)
        seat = snapshot.position.party.player(table.ana.seat)
        return painter.repaint(live_page(snapshot, seat, Address("", screen, {})))

    assert "123,456" in update()
    table.ana.do("adjust", cat=cat, pool=1)
    assert "123,456" not in update()


def test_a_place_is_added_where_asked_and_edited_one_field_at_a_time(table):
    place = table.ana.do("add_place", name="Docks", x=0, y=999)["place"]
    table.ana.do("edit_place", place=place, kind="a meat market")
    kept = table.ana.position.state.world.places[place]
    assert (kept.name, kept.kind, kept.at.x, kept.at.y) == ("Docks", "a meat market", 0, 999)


def test_a_run_of_strokes_is_one_line_for_each_artist_and_is_not_announced_again(table):
    def newest():
        return table.mc.call("GET", "/log").json()["entries"][0]

    for artist in (table.ana, table.ben):
        artist.do("draw", points="1,1")
    announced = newest()
    for artist in (table.ana, table.ben, table.ana):
        artist.do("draw", points="2,2")
    assert newest() == announced

    table.ben.do("add_place", name="Docks")
    table.ana.do("draw", points="3,3")
    assert table.mc.log[:4] == [
        "Ana drew on the map",
        "Ben put Docks on the map",
        "Ben drew on the map",
        "Ana drew on the map",
    ]
    assert "drew" not in table.mc.log[4]


@pytest.mark.parametrize("screen", ["prologue", "map", "draw", "web"])
def test_undo_on_a_shared_screen_stops_short_of_the_sheet(table, screen):
    cat = make_cat(table.ana, "dandy", "Plum")
    table.ana.do("adjust", cat=cat, pool=1)
    table.ana.do("draw", points="1,1")
    assert "another screen" not in table.ana.page(f"{screen}/")
    table.ana.do("undo")
    assert 'data-why="“Pool +1” was on another screen' in table.ana.page(f"{screen}/")
    assert "another screen" not in table.ana.page()
