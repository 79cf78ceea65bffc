from itertools import combinations
from math import dist

import pytest

from playbooks.screens.web_layout import RADIUS, WIDTH, Box, lay_out
from tests.playbooks.world.table import make_cat, make_character, world


def lines(player):
    web = world(player)["web"]
    return [(line["start_name"], line["words"], line["end_name"]) for line in web["lines"]]


def test_a_bond_draws_itself_in_beside_the_lines_that_people_add(table):
    plum, moxie = make_cat(table.ana, "dandy", "Plum"), make_cat(table.ben, "bruiser", "Moxie")
    table.ana.do("bond", cat=plum, to=moxie)
    line = table.ben.do("add_line", start=moxie, end=plum, words="owes")["line"]
    assert lines(table.mc) == [("Plum", "admirer", "Moxie"), ("Moxie", "owes", "Plum")]
    assert table.ben.refused("add_line", start=plum, end=plum, words="is").status == 422
    table.ana.do("remove_line", line=line)
    assert lines(table.mc) == [("Plum", "admirer", "Moxie")]


def test_a_removed_character_takes_its_lines_along_and_undo_brings_them_back(table):
    plum, sly = make_cat(table.ana, "dandy", "Plum"), make_character(table.mc, "Sly", revealed=True)
    table.ana.do("add_line", start=plum, end=sly, words="fears")
    table.mc.do("remove_character", character=sly)
    assert lines(table.ana) == []
    table.mc.do("undo")
    assert lines(table.ana) == [("Plum", "fears", "Sly")]


def test_a_moved_figure_stays_put_until_the_web_is_tidied(table):
    def spot():
        (figure,) = lay_out(world(table.mc)["web"])["figures"]
        return figure["x"], figure["y"]

    plum = make_cat(table.ana, "dandy", "Plum")
    first = spot()
    table.ben.do("move_figure", figure=plum, x=400, y=600)
    assert spot() == (400, 600)
    table.ana.do("tidy_web")
    assert spot() == first


def chain(count):
    return {
        "figures": [{"id": str(at), "pin": None} for at in range(count)],
        "lines": [
            {"start": str(at), "end": str(at + 1), "words": "conspirator"}
            for at in range(count - 1)
        ],
    }


@pytest.mark.parametrize("count", [2, 7, 12, 20, 60])
def test_portraits_never_touch_and_stay_inside_the_picture(count):
    web = lay_out(chain(count))
    spots = [(figure["x"], figure["y"]) for figure in web["figures"]]
    assert all(dist(one, other) > 3 * RADIUS for one, other in combinations(spots, 2))
    assert all(RADIUS < x < WIDTH - RADIUS and RADIUS < y < web["height"] for x, y in spots)


def test_the_labels_of_seven_bonds_and_a_mutual_one_do_not_cover_each_other():
    web = chain(7)
    web["lines"].append({"start": "1", "end": "0", "words": "liberator"})
    labels = [line["label"] for line in lay_out(web)["lines"]]
    boxes = [Box(it["middle"], it["y"], it["width"], it["height"]) for it in labels]
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))
