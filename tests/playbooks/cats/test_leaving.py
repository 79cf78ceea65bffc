"""A cat leaves a table: in a file, or for good."""

import json

import pytest

from playbooks.rules.cats import making
from tests.cast import open_table
from tests.playbooks.litter import Cat, make_cat
from tests.safekeeping.tables import exported, imported

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return open_table("gray-city")


def moved(cat, player):
    file = json.loads(cat.player.page(f"cats/{cat.id}/export"))
    return Cat(player, player.do("import_cat", file=file)["cat"])


def test_a_cats_file_holds_its_drawing_its_symbol_and_a_bond_on_paper(host):
    def drawn(cat):
        drawing = cat["drawing"]
        strokes = [
            [it["points"] for it in each] for each in (drawing["strokes"], *drawing["symbols"])
        ]
        return drawing["face"], strokes

    magus = make_cat(host, "magus")
    host.do("pick_face", on=magus.id, face="blank")
    for number in range(9):
        host.do("draw", on=magus.id, points=f"{number},1 5,5")
    host.do("draw", on=f"symbol-{magus.id}", points="7,7")
    magus.do("bond", name="Paper")
    arrived = moved(magus, open_table("gray-city"))
    assert drawn(arrived) == drawn(magus) and len(drawn(arrived)[1][0]) == 9
    assert (arrived["bond"], arrived["bond_name"]) == (None, "Paper")


def test_a_bond_is_tied_again_to_the_cat_of_that_name(host):
    cat, friend, elsewhere = (
        make_cat(host, "magus"),
        make_cat(host, "dandy"),
        open_table("gray-city"),
    )
    cat.do("bond", to=friend.id)
    new_friend = moved(friend, elsewhere)
    assert moved(cat, elsewhere)["bond"] == new_friend.id


def test_deleting_a_cat_keeps_its_story_and_its_name_in_a_bond_and_can_be_undone(host):
    ana = host.join("Ana")
    cat, friend = make_cat(ana, "magus"), make_cat(host, "dandy")
    friend.do("bond", to=cat.id)
    ana.do("draw", on=cat.id, points="1,1")
    cat.move(prevail=1)
    name, before = cat["name"], host.view
    assert host.refused("delete_cat", cat=cat.id).status == 403
    cat.do("delete_cat")
    assert [each["id"] for each in host.view["cats"]] == [friend.id]
    assert (friend["bond"], friend["bond_name"]) == (None, name)
    assert f"{name} succeeds" in imported(exported(host)).page("chronicle.md")
    ana.do("undo")
    assert host.view == before


def test_undo_cannot_tie_a_bond_to_a_deleted_cat(host):
    cat, friend = make_cat(host.join("Ana"), "magus"), make_cat(host, "dandy")
    friend.do("bond", to=cat.id)
    friend.do("bond", name="Paper")
    cat.do("delete_cat")
    assert host.refused("undo").status == 409


def test_retired_cats_do_not_count_toward_the_limit(host, monkeypatch):
    monkeypatch.setattr(making, "MOST_CATS", 1)
    first = make_cat(host, "magus")
    first.do("retire")
    make_cat(host, "dandy")
    assert "Retire or delete one" in host.refused("retire", cat=first.id, on=False).message
