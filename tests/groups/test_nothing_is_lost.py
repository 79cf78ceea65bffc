"""What a table holds outside its file and its log outlives an import."""

import pytest

from playbooks.models.drafts import PlaybookDraft
from sessions.models import Credential, Picture, Table
from sessions.services import pictures
from tests.groups.test_home_and_back import (  # noqa: F401
    Device,
    _slow_taps,
    finish,
    score,
    type_notes,
)
from tests.playbooks.editor.test_drafts import begun, listed
from tests.safekeeping.tables import exported

pytestmark = pytest.mark.django_db


def played_on(table):
    """Its file, after one more tap on another device."""
    phone = Device()
    phone.take(exported(table))
    phone.table.do("title_table", title="In the café")
    return exported(phone.table)


@pytest.mark.parametrize("outcome", ["replaced", "folded"])
def test_the_importers_drafts_go_to_the_new_table(outcome):
    home = Device()
    old = home.start("gray-city", {})
    if outcome == "folded":
        old.join("Ben")
    begun(old, "Mole")
    assert home.take(played_on(old)) == outcome
    assert listed(home.table) == (["Mole"], [])


def test_the_draft_of_a_seat_with_no_device_stays_at_the_folded_table():
    home = Device()
    old = home.start("gray-city", {})
    begun(ben := old.join("Ben"), "Mole")
    Credential.objects.get(table__code=old.code, seat__number=ben.seat).delete()
    assert home.take(played_on(old)) == "folded"
    assert PlaybookDraft.objects.get().seat.table.code == old.code


def test_a_picture_that_is_not_in_use_stays_at_the_folded_table():
    home = Device()
    old = home.start("gray-city", {})
    key = pictures.add(old.code, old.position.party.seats[old.seat], b"A map")
    assert home.take(played_on(old)) == "folded"
    assert Picture.objects.get(key=key).table.code == old.code


@pytest.mark.parametrize(("order", "outcome"), [(1, "folded"), (-1, "older-kept")])
def test_typing_that_came_in_a_file_is_not_lost_to_another_file(order, outcome):
    home, one, other = Device(), Device(), Device()
    file = exported(home.start("gray-city", {}))
    for phone, text in ((one, "One"), (other, "Other")):
        phone.take(file)
        type_notes(phone.table, text)
    other.table.do("title_table", title="In the café")
    assert [home.take(exported(it.table)) for it in (one, other)[::order]] == ["replaced", outcome]
    every = home.tables() + home.tables(archived=True)
    assert [it.position.state.story.notes for it in every] == ["Other", "One"]


@pytest.mark.parametrize("kind", ["table", "group"])
@pytest.mark.parametrize("then", ["nothing", "phone", "home", "both", "deleted"])
def test_a_plays_empty_note_is_filled_from_the_file_and_a_written_one_stands(kind, then):
    home, phone = Device(), Device()
    table = home.start()
    for points in (1, 2):
        finish(table, points).do("rematch")
    phone.take(home.file)
    home.club.call("PATCH", f"/plays/{home.club.plays[0].id}", {"notes": "Home"})
    for play in phone.club.plays:
        phone.club.call("PATCH", f"/plays/{play.id}", {"notes": "Phone"})
    if then in ("phone", "both"):
        score(phone.table, 3)
    if then in ("home", "both"):
        score(table, 4)
    if then == "deleted":
        Table.objects.filter(code=table.code).delete()
    home.take(exported(phone.table) if kind == "table" else phone.file)
    assert [it.notes for it in home.club.plays] == ["Home", "Phone"]
