import pytest

from tests.playbooks.litter import Cat, make_cat

SHEETS = [
    # playbook, steady track, boxes, bond, starred entries, scars
    ("acrocat", "wired", 5, "muse", ["moonstruck"], 0),
    ("bruiser", "feral", 5, "rival", ["ceasefire"], 1),
    ("dandy", "harried", 5, "admirer", [], 0),
    ("gremlin", "haywire", 5, "conspirator", ["copy-that", "ten-four"], 0),
    ("magus", "grim", 6, "protégé", ["void-summons"], 0),
    ("shadow", "fading", 5, "tether", ["bad-luck"], 0),
    ("wildcat", "hunted", 5, "liberator", [], 0),
]


@pytest.mark.parametrize(("playbook", "track", "boxes", "bond", "starred", "scars"), SHEETS)
def test_a_new_cat_follows_its_playbook(ana, ben, playbook, track, boxes, bond, starred, scars):
    cat, other = make_cat(ana, playbook), make_cat(ben, playbook, name="Twin")
    assert (cat["pool"], cat["scars"], cat["seat"]) == (9, scars, ana.seat)
    assert cat["tracks"] == {track: 0, "injured": 0}
    assert cat["boxes"] == {track: boxes, "injured": boxes}
    assert set(starred) <= {*cat["talents"], *cat["keys"]}
    assert len(cat["keys"]) == 2

    cat.do("bond", to=other.id)
    assert cat["bond"] == other.id
    assert [each["kind"] for each in other["sheet"]["named_by"]] == [bond]


@pytest.mark.parametrize(
    ("talents", "keys", "cause"),
    [
        (["copy-that"], ["too-curious"], "Pick one talent"),
        (["monkeypaw", "signal-booster"], ["too-curious"], "Pick one talent"),
        (["monkeypaw"], ["ten-four"], "Pick two keys"),
        (["monkeypaw"], ["too-curious", "sneak-thief"], "Pick two keys"),
        (["predator"], ["too-curious"], "no talent “predator”"),
        (["monkeypaw"], ["explorer"], "no key “explorer”"),
    ],
)
def test_picks_against_the_rules_are_refused(ana, talents, keys, cause):
    refusal = ana.refused("create_cat", playbook="gremlin", name="Red", talents=talents, keys=keys)
    assert refusal.status == 422
    assert cause in refusal.message


def test_starred_entries_may_be_named_or_left_out(ana):
    picks = {"talents": ["monkeypaw", "copy-that"], "keys": ["ten-four", "too-curious"]}
    named = Cat(ana, ana.do("create_cat", playbook="gremlin", name="Red", **picks)["cat"])
    unnamed = make_cat(ana, "gremlin", "monkeypaw", "too-curious")
    assert (named["talents"], named["keys"]) == (unnamed["talents"], unnamed["keys"])


def test_a_cat_can_be_changed_later_but_keeps_its_stars(ana):
    cat = make_cat(ana, "acrocat")
    cat.do("edit_cat", name="Kite", talents=["elfenstep", "great-leap"], keys=[])
    assert (cat["name"], cat["keys"]) == ("Kite", ["moonstruck"])
    assert cat["talents"] == ["elfenstep", "great-leap"]


def test_a_bond_names_another_cat_that_is_still_in_the_story(ana, ben):
    cat, gone = make_cat(ana, "dandy"), make_cat(ben, "shadow")
    gone.do("retire")
    assert cat.refused("bond", to=cat.id).status == 422
    assert cat.refused("bond", to=gone.id).status == 422
    assert cat.refused("bond", to="nobody").status == 404
    cat.do("bond", name="Moxie")
    assert (cat["bond"], cat["bond_name"]) == (None, "Moxie")


def test_what_a_player_types_stays_text(mc, ana):
    cat = make_cat(ana, "dandy", name="<i>{who}</i>")
    notes = "<b>🐈</b>\n" * 600
    cat.do("cat_notes", text=notes)
    cat.do("toss", coins=1, goal="<u>{0}</u>")
    assert cat["notes"] == notes
    for page in (ana.page(), ana.page("log/"), mc.page(f"sheet/?cat={cat.id}")):
        assert not any(markup in page for markup in ("<i>{who}", "<b>🐈", "<u>"))
        assert "&lt;i&gt;{who}" in page
