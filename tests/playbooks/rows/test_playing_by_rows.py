"""A row that is made or changed through the ORM is what a live table plays by."""

import pytest

from playbooks import catalogue
from playbooks.models.cats import Cat as CatRow
from playbooks.models.cats import CoinPool, Track
from playbooks.models.entries import Key, Talent
from playbooks.models.playbooks import Playbook
from sessions.models import Table
from tests.cast import open_table
from tests.playbooks.factories import (
    CatFactory,
    CoinPoolFactory,
    KeyFactory,
    PlaybookFactory,
    TalentFactory,
    TrackFactory,
)
from tests.playbooks.litter import Cat, make_cat
from tests.safekeeping.tables import exported, imported


def payout(cat, key):
    before = cat["pool"]
    cat.do("key", key=key)
    return cat["pool"] - before


def by_save(rows, **values):
    row = rows.get()
    vars(row).update(values)
    row.save()


def by_update(rows, **values):
    rows.update(**values)


def by_bulk_update(rows, **values):
    row = rows.get()
    vars(row).update(values)
    rows.model.objects.bulk_update([row], list(values))


every_way = pytest.mark.parametrize("change", [by_save, by_update, by_bulk_update])


@every_way
def test_a_changed_key_changes_the_payout(ana, change):
    cat = make_cat(ana, "acrocat", "explorer")
    assert payout(cat, "explorer") == 5
    change(Key.objects.filter(slug="explorer", coins=5), coins=1)
    assert {key["slug"]: key["coins"] for key in cat["sheet"]["keys"]}["explorer"] == 1
    assert payout(cat, "explorer") == 1
    ana.do("undo")
    assert cat["pool"] == 14


@every_way
def test_a_changed_cat_pool_and_track_are_played_by(ana, table, change):
    cat = make_cat(ana, "dandy")
    change(CatRow.objects.all(), name="Duchess")
    change(CoinPool.objects.all(), pool=2)
    change(Track.objects.filter(slug="injured"), boxes=7, marked=5)
    assert (cat["name"], cat["dying"], cat.refused("toss", coins=3).status) == (
        "Duchess",
        False,
        422,
    )
    assert Table.objects.get().summary == "Duchess"
    cat.do("mark", track="injured", boxes=7)
    assert cat["dying"] and Track.objects.filter(boxes=7, marked=7).exists()


def test_a_track_follows_its_playbook_unless_it_has_its_own_length(ana):
    plain, tough = make_cat(ana, "dandy"), make_cat(ana, "dandy")
    Track.objects.filter(cat__key=tough.id, slug="injured").update(boxes=8)
    Playbook.objects.filter(slug="dandy").update(
        injured_boxes=3, steady_track="vain", steady_boxes=2
    )
    assert plain["boxes"] == {"vain": 2, "injured": 3}
    assert tough["boxes"] == {"vain": 2, "injured": 8}


def test_a_tracks_own_length_travels_in_files(mc, ana, table):
    track = TrackFactory(cat__table=table, cat__seat=ana.seat, boxes=8, marked=7)
    assert imported(exported(mc)).view["cats"][0]["boxes"]["injured"] == 8
    file = ana.browser().get(f"/t/{ana.code}/cats/{track.cat.key}/export").json()
    copy = Cat(ana, ana.do("import_cat", file=file)["cat"])
    assert (copy["tracks"]["injured"], copy["boxes"]["injured"]) == (7, 8)


def test_a_new_built_in_playbook_is_offered_at_every_table(ana):
    playbook = PlaybookFactory(name="Ratter", pool=4, first_key__slug="greedy", first_key__coins=7)
    for player in (ana, open_table("gray-city").join("Ben")):
        assert "Ratter" in player.page("new-cat/")
        cat = make_cat(player, playbook.slug)
        assert (cat["pool"], payout(cat, "greedy")) == (4, 7)


def test_a_process_that_has_read_no_table_imports_by_the_rows(mc, ana, table):
    CatFactory(table=table, seat=ana.seat, playbook__name="Ratter")
    file = exported(mc)
    catalogue.forget()
    assert imported(file).view["cats"][0]["playbook_name"] == "Ratter"


def test_a_homebrew_row_belongs_to_its_table_alone(ana, table):
    row = CatFactory(table=table, seat=ana.seat, playbook__table=table)
    cat, key = Cat(ana, row.key), KeyFactory(playbook=row.playbook, coins=2)
    row.keys.add(key)
    assert payout(cat, key.slug) == 2
    row.playbook.keys.update(coins=6)
    assert payout(cat, key.slug) == 6
    row.keys.remove(key)
    assert cat.refused("key", key=key.slug).status == 422
    assert open_table("gray-city").view["homebrew"] == {}


def test_a_talents_row_sets_its_price(ana, table):
    row = CoinPoolFactory(cat__table=table, cat__seat=ana.seat, pool=5).cat
    talent = TalentFactory(playbook=row.playbook, cost_coins=2)
    row.talents.add(talent)
    cat = Cat(ana, row.key)
    cat.do("talent", talent=talent.slug)
    assert cat["pool"] == 3
    Talent.objects.filter(pk=talent.pk).update(cost_coins=4)
    assert cat.refused("talent", talent=talent.slug).status == 422


def test_a_deleted_cat_goes_with_its_rows_and_its_actions_are_final(ana):
    gone, left = make_cat(ana, "dandy"), make_cat(ana, "magus")
    left.do("bond", to=gone.id)
    gone.do("adjust", pool=1)
    gone.do("adjust", pool=1)
    ana.do("undo")
    CatRow.objects.get(key=gone.id).delete()
    assert [(cat["id"], cat["bond"]) for cat in ana.view["cats"]] == [(left.id, None)]
    assert CoinPool.objects.count() == 1
    assert "edited since" in ana.refused("undo").message
    assert "nothing to redo" in ana.refused("redo").message


def test_undo_brings_back_no_key_that_the_playbook_has_lost(ana):
    cat = make_cat(ana, "acrocat", "explorer", "moonstruck")
    cat.do("edit_cat", keys=["moonstruck"])
    Key.objects.filter(slug="explorer").delete()
    assert "playbook has changed" in ana.refused("undo").message


def test_a_table_is_deleted_with_its_cats_and_homebrew(ana, table):
    CatFactory(table=table, seat=ana.seat, playbook__table=table)
    table.delete()
    assert (CatRow.objects.count(), Playbook.objects.count()) == (0, 7)
