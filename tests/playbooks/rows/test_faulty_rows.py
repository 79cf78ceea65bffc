"""An edit that the rules cannot take fails with its cause, and changes nothing."""

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import RestrictedError
from django.forms import modelform_factory
from django.forms.models import model_to_dict

from playbooks.models.cats import Cat, CoinPool, HeldKey, Track
from playbooks.models.city import City
from playbooks.models.entries import Fate, Key, Talent
from playbooks.models.playbooks import Playbook
from sessions.models import Table
from tests.cast import open_table
from tests.playbooks.factories import CatFactory, KeyFactory, PlaybookFactory
from tests.playbooks.litter import make_cat


def acrocat(model, **where):
    return model.objects.filter(playbook__slug="acrocat", **where)


def hold_a_key_of_the_same_slug():
    HeldKey.objects.filter(key__slug="explorer").update(key=KeyFactory(slug="explorer"))


FAULTS = {
    "key_coins_from_0_to_20": lambda: acrocat(Key).update(coins=21),
    "coinpool_hidden_from_0_to_999": lambda: CoinPool.objects.update(hidden=1000),
    "track_marks_fit_its_boxes": lambda: Track.objects.update(marked=6),
    "track_boxes_from_1_to_8": lambda: Track.objects.update(boxes=9),
    "talents.0.effect": lambda: acrocat(Talent).update(effect="flight"),
    "names none of the playbook’s fates": lambda: acrocat(Key).update(pays_on_fate="nap"),
    "no capitals or spaces": lambda: acrocat(Key, slug="explorer").update(slug="Far away"),
    "fates: List should have at least 1": lambda: acrocat(Fate).delete(),
    "lack the starred": lambda: acrocat(Talent, slug="keen-eyes").update(starred=True),
    "name: String should have at least 1": lambda: Cat.objects.update(name=""),
    "has no seat": lambda: Cat.objects.update(seat=40),
    "pool: Input should be": lambda: CoinPool.objects.get().delete(),
    "tracks must be": lambda: Track.objects.filter(slug="injured").delete(),
    "does not exist": lambda: City.objects.all().delete(),
    "cannot go by “dandy”": lambda: PlaybookFactory(table=Table.objects.get(), slug="dandy"),
    "another table or playbook": hold_a_key_of_the_same_slug,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_edit_names_its_cause_and_play_goes_on(ana, cause):
    cat = make_cat(ana, "acrocat", "explorer")
    before = ana.document
    with pytest.raises((ValidationError, IntegrityError), match=cause):
        FAULTS[cause]()
    Table.objects.mark_changed()
    assert ana.document == before
    cat.do("key", key="explorer")
    assert cat["pool"] == 14


def test_a_playbook_or_key_that_a_cat_holds_cannot_be_deleted(ana):
    make_cat(ana, "acrocat", "explorer")
    for rows in (Playbook.objects.filter(slug="acrocat"), acrocat(Key, slug="explorer")):
        with pytest.raises(RestrictedError):
            rows.delete()


def test_a_built_in_playbook_cannot_take_a_tables_slug(table):
    PlaybookFactory(table=table, slug="ratter")
    with pytest.raises(ValidationError, match="of its own"):
        PlaybookFactory(slug="ratter")


def test_a_cat_cannot_use_another_tables_homebrew(table):
    other = Table.objects.get(code=open_table("gray-city").code)
    with pytest.raises(ValidationError, match="another table"):
        CatFactory(table=table, seat=1, playbook__table=other)


@pytest.mark.parametrize(
    ("rows", "field", "bad", "good"),
    [
        (acrocat(Key, slug="explorer"), "coins", 21, 20),
        (acrocat(Talent, slug="keen-eyes"), "cost_coins", 21, 1),
        (Playbook.objects.filter(slug="acrocat"), "steady_track", "items", "jumpy"),
    ],
    ids=["key", "talent", "playbook"],
)
def test_a_model_form_names_the_faulty_field_and_saves_a_sound_one(db, rows, field, bad, good):
    def form(value):
        row, form_type = rows.get(), modelform_factory(rows.model, fields="__all__")
        return form_type(model_to_dict(row) | {field: value}, instance=row)

    assert field in form(bad).errors
    form(good).save()
    assert getattr(rows.get(), field) == good
