import json

import pytest

from playbooks.screens.world import SCREENS
from sessions.engine import Viewer
from tests.cast import Player, call
from tests.playbooks.world.table import make_cat, make_character, places, strokes, world

MARKER = "Zanzibar"
SECRET_STROKE = "987,654"


def all_that_reaches(player):
    position = player.position
    exported = position.game.exported(position.state, position.party, Viewer(player.seat))
    paths = ["", "log/", "display/", "print/mc/", *(f"{name}/" for name in SCREENS)]
    pages = [player.page(path) for path in paths]
    return json.dumps([player.document, player.log, pages, exported.model_dump(mode="json")])


def test_a_hidden_place_or_character_reaches_no_players_view_page_log_or_export(table):
    mc, cat = table.mc, make_cat(table.ana, "dandy", "Plum")
    log = table.ana.log
    place = mc.do("add_place", name=MARKER, kind=MARKER, hidden=True)["place"]
    character = make_character(mc, MARKER, revealed=False)
    mc.do("move_place", place=place, x=1, y=1)
    mc.do("undo")
    mc.do("draw", on=character, points=SECRET_STROKE)
    mc.do("add_line", start=cat, end=character, words=MARKER)
    mc.do("move_figure", figure=character, x=1, y=1)
    mc.do("pick_face", on=character, face="blank")
    assert table.ana.log == log
    for secret in (MARKER, SECRET_STROKE, place, character):
        assert secret in all_that_reaches(mc)
        assert secret not in all_that_reaches(table.ana) + all_that_reaches(table.display)


def test_to_a_player_what_is_hidden_is_refused_like_what_does_not_exist(table):
    cat = make_cat(table.ana, "dandy", "Plum")
    place = table.mc.do("add_place", name=MARKER, hidden=True)["place"]
    character = make_character(table.mc, MARKER, revealed=False)
    line = table.mc.do("add_line", start=cat, end=character, words="spies on")["line"]
    for kind, name, secret, rest in [
        ("move_place", "place", place, {"x": 1, "y": 1}),
        ("remove_place", "place", place, {}),
        ("draw", "on", character, {"points": "1,1"}),
        ("add_line", "end", character, {"start": cat, "words": "x"}),
        ("remove_line", "line", line, {}),
    ]:
        refusal = table.ana.refused(kind, **{name: secret}, **rest)
        assert refusal.status == 404
        assert refusal == table.ana.refused(kind, **{name: "nothing"}, **rest)


@pytest.mark.parametrize("kind", ["add_place", "reveal_place", "hide_place"])
def test_only_the_mc_hides_and_reveals(table, kind):
    place = table.ana.do("add_place", name="Docks")["place"]
    hiding = {"name": "x", "hidden": True} if kind == "add_place" else {"place": place}
    assert table.ana.refused(kind, **hiding).status == 403


def test_revealing_a_place_keeps_its_earlier_name_secret_and_cannot_be_undone(table):
    place = table.mc.do("add_place", name=MARKER, hidden=True)["place"]
    table.mc.do("edit_place", place=place, name="The Well")
    table.mc.do("reveal_place", place=place)
    assert list(places(table.ana)) == ["The Well"]
    assert MARKER not in all_that_reaches(table.ana)
    assert table.mc.refused("undo").status == 422


def test_hiding_a_place_again_takes_it_from_the_log_and_from_a_players_undo(table):
    place = table.mc.do("add_place", name=MARKER)["place"]
    table.ana.do("move_place", place=place, x=1, y=1)
    table.mc.do("hide_place", place=place)
    assert MARKER not in all_that_reaches(table.ana) + table.ana.refused("undo").message


def test_revealing_a_character_brings_its_portrait_and_lines(table):
    cat = make_cat(table.ana, "dandy", "Plum")
    character = make_character(table.mc, "Sly", revealed=False)
    table.mc.do("draw", on=character, points="1,1")
    table.mc.do("add_line", start=character, end=cat, words="envies")
    table.mc.do("reveal_character", character=character)
    assert strokes(table.ana, character) == ["1,1"]
    assert [line["words"] for line in world(table.ana)["web"]["lines"]] == ["envies"]


def test_the_mcs_export_brings_the_whole_world_to_a_new_table(table):
    mc, cat = table.mc, make_cat(table.ana, "dandy", "Plum")
    character = make_character(mc, "Sly", revealed=False)
    table.ana.do("answer", question=6, at_random=True, words="Two\nlines 🐈")
    table.ana.do("draw", on=cat, points="1,1 2,2")
    mc.do("add_place", name=MARKER, hidden=True)
    mc.do("add_line", start=character, end=cat, words="envies")
    mc.do("move_figure", figure=character, x=3, y=4)
    imported = call(None, "POST", "/api/v1/imports", mc.call("GET", "/export").content)
    assert imported.status_code == 201, imported.json()
    assert world(Player(**imported.json())) == world(mc)


def test_removing_a_hidden_place_does_not_bring_its_name_back_to_the_log(table):
    place = table.mc.do("add_place", name=MARKER)["place"]
    table.ana.do("move_place", place=place, x=1, y=1)
    table.mc.do("hide_place", place=place)
    table.mc.do("remove_place", place=place)
    assert MARKER not in all_that_reaches(table.ana)
    assert table.mc.log[0] == f"Mo took {MARKER} off the map"


def test_a_changed_answer_leaves_a_place_that_the_mc_has_hidden_alone(table):
    table.ana.do("answer", question=6, at_random=True)
    table.mc.do("hide_place", place="prologue-1")
    table.mc.do("edit_place", place="prologue-1", name=MARKER)
    for names in (["A", "B", "C"], ["D", "E", "F"]):
        table.ana.do("answer", question=6, at_random=True, replace=True, names=names)
        assert set(places(table.ana)) == {"The sovereign’s home", *names}
    assert places(table.mc)[MARKER]["hidden"]
