"""A cat goes to a sheet elsewhere in its file, and comes back to a table that still has it."""

import pytest

from tests.cast import open_table
from tests.playbooks.cats.test_files import file_of, ships_cat
from tests.playbooks.litter import Cat, make_cat
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER
from tests.safekeeping.tables import exported, imported


@pytest.fixture
def phone(db):
    return open_table("gray-city", {"solo": True}, name="Player")


def carry(file, to):
    return Cat(to, to.do("import_cat", file=file, by_name=True, update=True)["cat"])


def refusal(file, to):
    return to.refused("import_cat", file=file, by_name=True, update=True).message


def test_it_is_updated_under_any_name_keeps_its_ties_and_can_be_undone(mc, ana, phone):
    cat, friend = make_cat(ana, "magus"), make_cat(mc, "bruiser")
    cat.do("bond", to=friend.id)
    friend.do("bond", to=cat.id)
    ana.do("draw", on=cat.id, ink="red", nib="fine", points="1,1 2,2")
    away = carry(file_of(cat), phone)
    friend.do("edit_cat", name="Renamed meanwhile")
    away.do("edit_cat", name="Smoke")
    away.do("mark", track="injured", boxes=2)
    away.do("cat_notes", text="From the café")
    phone.do("draw", on=away.id, ink="blue", nib="fine", points="3,3 4,4")
    before = ana.position.state
    assert carry(file_of(away), ana).id == cat.id
    assert file_of(cat) == file_of(away) | {"bond_name": "Renamed meanwhile"}
    assert ana.log[0] == "Ana updated Smoke from a file"
    cats = ana.position.state.cats
    assert [(key, it.bond) for key, it in cats.items()] == [
        (cat.id, friend.id),
        (friend.id, cat.id),
    ]
    assert ana.document["undo"]["label"] == "Update Smoke"
    ana.do("undo")
    assert ana.position.state == before
    for _ in range(2):
        carry(file_of(cat), phone)
    assert [it["name"] for it in phone.view["cats"]] == [cat["name"]]


def test_it_does_not_join_the_story_twice_and_its_line_can_be_exported(mc):
    for _ in range(2):
        carry(TRAVELLER, mc)
    assert len(mc.view["cats"]) == 1
    chronicle = mc.page("chronicle/")
    assert "brought in" in chronicle and "updated" not in chronicle.partition("<main")[2]
    assert imported(exported(mc)).log == mc.log


def test_only_its_player_updates_it_and_not_in_the_middle_of_a_move(mc, ana):
    file = file_of(cat := make_cat(ana, "magus"))
    assert "Only their player" in refusal(file, mc)
    del file["id"]
    assert carry(file, mc).id != cat.id
    cat.do("toss", coins=2)
    assert "finished their move" in refusal(file, ana)


def test_without_update_it_is_a_second_cat(ana):
    cat = make_cat(ana, "magus")
    assert ana.do("import_cat", file=file_of(cat))["cat"] != cat.id
    assert len(ana.view["cats"]) == 2


def test_an_id_that_no_table_made_is_not_taken(ana):
    assert carry(TRAVELLER | {"id": "map"}, ana).id != "map"


def test_its_playbook_is_not_doubled_even_when_renamed(mc, phone):
    mc.do("add_playbook", playbook=EXAMPLE)
    cat = ships_cat(mc)
    away = carry(file_of(cat), phone)
    phone.do("add_playbook", playbook=EXAMPLE | {"name": "Sailor"})
    carry(file_of(away), mc)
    carry(file_of(cat), phone)
    assert [(len(it.view["homebrew"]), len(it.view["cats"])) for it in (mc, phone)] == [(1, 1)] * 2
    longer = EXAMPLE | {"steady": EXAMPLE["steady"] | {"boxes": 6}}
    phone.do("add_playbook", playbook=longer)
    away.fill("homesick")
    assert "another edition" in refusal(file_of(away), mc)
    mc.do("add_playbook", playbook=file_of(away)["homebrew"])
    assert carry(file_of(away), mc)["tracks"]["homesick"] == 6


@pytest.mark.parametrize(
    ("here", "in_file", "kept"),
    [
        ("Owes Tom\nSaw a fox", "", "Owes Tom\nSaw a fox"),
        ("Owes Tom a fish\n\nSaw a fox", "Owes Tom", "Owes Tom a fish\n\nSaw a fox"),
        ("Owes Tom", "Owes Tom a fish", "Owes Tom a fish"),
        ("Owes Tom\nSaw a fox", "Owes Tom\nMet Pip", "Owes Tom\nMet Pip\n\nSaw a fox"),
        ("Owes 1", "Owes 10", "Owes 10\n\nOwes 1"),
    ],
)
def test_no_line_of_its_notes_is_lost_or_doubled(ana, here, in_file, kept):
    cat = make_cat(ana, "magus")
    file = file_of(cat) | {"notes": in_file}
    cat.do("cat_notes", text=here)
    assert [carry(file, ana)["notes"] for _ in range(2)] == [kept, kept]


def test_notes_that_do_not_fit_together_are_refused(ana):
    cat = make_cat(ana, "magus")
    cat.do("cat_notes", text="a" * 30_000)
    assert "too long" in refusal(file_of(cat) | {"notes": "b" * 30_000}, ana)
