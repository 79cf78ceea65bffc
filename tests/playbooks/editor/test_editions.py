"""Changing a playbook that cats are made from."""

import re
from random import Random

import pytest

from playbooks.rules.cats.library import shipped
from playbooks.store.city import read_city
from sessions.services import snapshots
from tests.playbooks.editor.random_playbooks import random_playbook
from tests.playbooks.editor.writer import Writer, send
from tests.playbooks.litter import Cat, make_cat
from tests.playbooks.random_cats import EXAMPLE
from tests.safekeeping.tables import exported, imported


@pytest.fixture
def kipper(mc, ana):
    mc.do("add_playbook", playbook=EXAMPLE)
    picks = {"talents": ["tall-tale"], "keys": ["overboard"]}
    return Cat(ana, ana.do("create_cat", playbook="ships-cat", name="Kipper", **picks)["cat"])


def assert_stored(player):
    snapshot = snapshots.current(player.code)
    assert read_city(snapshot.table_id).model_dump() == snapshot.position.state.model_dump()


def test_the_review_says_what_happens_then_it_does_and_one_undo_takes_it_back(mc, kipper):
    kipper.do("adjust", held=2)
    kipper.do("mark", track="homesick", boxes=3)
    kipper.do("toss", coins=2, heads=1)
    before = mc.view
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(talents_1_DELETE="on", keys_1_starred="on", keys_2_name="Splash", pool="12")
    writer.write(steady_track="Seasick", steady_boxes="2", signature_effect="")
    command = writer.command()
    assert mc.view == before
    effects = send(mc, command)["effects"]
    assert effects == [
        "Kipper loses the talent Tall tale.",
        "Kipper’s player can pick another talent on the sheet.",
        "Kipper gains the key Ratter.",
        "Kipper’s key Overboard is now called Splash.",
        "Kipper’s HOMESICK track is now called SEASICK.",
        "Kipper’s SEASICK track goes from 4 to 2 boxes.",
        "Kipper loses 1 SEASICK mark that no longer fits.",
        "Kipper’s SEASICK track is then full, so its last box takes effect.",
        "Kipper’s pool stays as it is. A rest now sets it to 12, not 9.",
        "Kipper’s 2 held coins have no more use, and go to the pool.",
        "Kipper’s option “I read the weather” follows its new rules.",
        "Kipper is in the middle of a move. The toss stands, and ends by the new rules.",
    ]
    assert writer.page.texts["effects"].replace(" ", "") == "".join(effects).replace(" ", "")
    assert (kipper["talents"], kipper["keys"]) == ([], ["stowaway", "ratter", "overboard"])
    assert (kipper["tracks"], kipper["pool"], kipper["held"]) == (
        {"seasick": 2, "injured": 0},
        9,
        0,
    )
    assert mc.log[0] == (
        "Kipper lost the talent Tall tale. "
        "Kipper gained Ratter. Kipper’s Splash changed. Kipper lost 1 mark. "
        "2 coins went to Kipper’s pool. Kipper’s SEASICK track is full. "
        "Mira changed the Ship’s Cat playbook"
    )
    assert imported(exported(mc)).log.count(mc.log[0]) == 1
    assert_stored(mc)
    mc.do("undo")
    assert mc.view == before
    assert_stored(mc)
    mc.do("redo")
    kipper.do("assign", prevail=1)


def test_an_edition_cannot_be_undone_once_a_cat_has_played_by_it_or_been_made_from_it(mc, kipper):
    mc.do("add_playbook", playbook=EXAMPLE | {"injured_boxes": 8}, adapt_cats=True)
    edition, bo = mc.document["version"], mc.join("Bo")
    kipper.do("mark", track="injured", boxes=7)
    assert mc.refused("undo", entry=edition).status == 409
    kipper.player.do("undo")
    bo.do("create_cat", playbook="ships-cat", name="Po", talents=["sea-legs"], keys=["ratter"])
    assert mc.refused("undo", entry=edition).status == 409
    bo.do("undo")
    mc.do("undo", entry=edition)
    assert kipper["boxes"]["injured"] == 5


def test_a_shorter_injured_track_warns_that_a_cat_will_be_dying(mc, kipper):
    kipper.do("mark", track="injured", boxes=3)
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(injured_boxes="3")
    assert "so Kipper is dying" in writer.review().texts["effects"]
    writer.save()
    assert kipper["dying"]
    assert mc.log[0].startswith("Kipper is dying. Mira changed")


def test_a_cat_that_lost_a_key_or_a_talent_is_offered_another_until_it_picks(mc, ana, kipper):
    def offers():
        return re.findall("Pick a (talent|key)<", ana.page("sheet/"))

    assert offers() == []
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(talents_1_DELETE="on", keys_2_DELETE="on")
    writer.save()
    assert ana.log[0].startswith("Kipper lost the talent Tall tale. Kipper lost the key Overb")
    assert offers() == ["talent", "key"]
    kipper.do("edit_cat", talents=["sea-legs"])
    assert offers() == ["key"]
    kipper.do("edit_cat", keys=["ratter"])
    assert offers() == []


@pytest.mark.parametrize("playbook", shipped())
def test_a_new_cat_is_offered_no_more_picks(ana, playbook):
    make_cat(ana, playbook)
    assert "data-scrolls-to" not in ana.page("sheet/")


def test_the_editors_undo_takes_back_only_a_change_of_playbooks(mc):
    def undo():
        return re.search('id="undo"[^>]*', mc.page("playbooks/"))[0]

    mc.do("add_playbook", playbook=EXAMPLE)
    assert 'aria-disabled="true"' not in undo()
    make_cat(mc, "magus")
    assert "was on another screen" in undo()


def test_hidden_coins_and_a_den_go_with_what_used_them(mc, ana):
    writer = Writer(mc, "playbook=wildcat")
    writer.write(signature_effect="hide")
    book = writer.save()
    at, den = next((at, it) for at, it in enumerate(book["talents"]) if it["effect"] == "den")
    picks = {"keys": ["hunted", "hunter"], "talents": [den["slug"]], "den": den["choices"][:2]}
    cat = Cat(ana, ana.do("create_cat", playbook=book["slug"], name="Leo", **picks)["cat"])
    cat.do("adjust", hidden=1)
    writer = Writer(mc, f"playbook={book['slug']}")
    writer.write(signature_effect="", **{f"talents_{at}_effect": ""})
    effects = send(mc, writer.command())["effects"]
    assert "Leo’s den leaves the map." in effects
    assert "Leo’s 1 hidden coin has no more use, and goes to the pool." in effects
    assert (cat["den"], cat["hidden"], cat["pool"]) == ([], 0, 10)


def test_a_save_is_refused_if_it_would_now_do_more_than_its_review_said(mc, kipper):
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(steady_boxes="2")
    command = writer.command()
    kipper.do("mark", track="homesick", boxes=3)
    assert mc.refused(command.pop("type"), **command).status == 409
    assert "loses 1 HOMESICK mark" in writer.review().texts["effects"]


def test_a_draft_warns_before_it_replaces_a_later_change_and_can_go_beside_it(mc, kipper):
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(blurb="Mine")
    assert "review-warning" not in writer.review().texts
    mc.do("add_playbook", playbook=EXAMPLE | {"blurb": "Theirs"})
    assert "has been changed at the table" in writer.review().texts["review-warning"]
    writer.save("keep-both")
    assert [it["blurb"] for it in mc.view["homebrew"].values()] == ["Theirs", "Mine"]


@pytest.mark.parametrize("seed", range(8))
def test_any_edition_fits_any_cat_and_is_stored_exported_and_undone_whole(mc, seed):
    random = Random(seed)
    old, new = (random_playbook(random) | {"slug": "odd"} for _ in range(2))
    mc.do("add_playbook", playbook=old)
    talent = next(it["slug"] for it in old["talents"] if not it["starred"])
    keys = [it["slug"] for it in sorted(old["keys"], key=lambda it: not it["starred"])[:2]]
    cat = Cat(
        mc, mc.do("create_cat", playbook="odd", name="Po", talents=[talent], keys=keys)["cat"]
    )
    cat.do("edit_cat", **{kind: [it["slug"] for it in old[kind]] for kind in ("talents", "keys")})
    cat.fill(old["steady"]["track"])
    cat.do("toss", coins=1, heads=0)
    before = mc.view
    mc.do("add_playbook", playbook=new, adapt_cats=True)
    assert_stored(mc)
    assert imported(exported(mc)).view["cats"] == mc.view["cats"]
    assert "Po" in mc.page("sheet/")
    mc.do("undo")
    assert mc.view == before
    assert_stored(mc)
