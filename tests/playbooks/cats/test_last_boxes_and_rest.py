import pytest

from tests.playbooks.litter import make_cat


def fates(cat):
    return [fate["slug"] for fate in cat["sheet"]["fates"]]


def test_a_wired_cat_is_always_in_harms_way_until_a_box_is_erased(ana):
    cat = make_cat(ana, "acrocat")
    cat.do("mark", track="wired", boxes=4)
    cat.move()
    assert cat["tracks"] == {"wired": 5, "injured": 0}
    cat.move()
    cat.do("rest", erase={"wired": 1})
    cat.move(steady=1)
    assert cat["tracks"] == {"wired": 4, "injured": 1}


def test_a_feral_cat_takes_no_human_help(ana):
    cat = make_cat(ana, "bruiser", "tough")
    cat.fill("injured")
    assert fates(cat) == ["human-hands", "expire", "crawl-off"]
    cat.fill("feral")
    assert cat.refused("choose_fate", fate="human-hands").status == 422
    cat.do("choose_fate", fate="crawl-off")
    assert (cat["tracks"]["injured"], cat["scars"]) == (4, 2)


def test_a_harried_cat_has_no_talents(ana):
    cat = make_cat(ana, "dandy", "enthralling-gaze")
    cat.fill("harried")
    assert "Talents are off" in cat.refused("talent", talent="enthralling-gaze").message


def test_a_haywire_cat_has_neither_focus_nor_radio(ana):
    cat = make_cat(ana, "gremlin", "signal-booster")
    cat.do("mark", track="haywire", boxes=4)
    cat.move(signature=1)
    cat.do("toss", coins=1, heads=1)
    assert cat.refused("assign", signature=1).status == 422
    for talent in ("copy-that", "signal-booster"):
        assert "radio is dead" in cat.refused("talent", talent=talent).message


def test_a_grim_cat_draws_a_backlash_from_the_next_move_on(ana):
    cat = make_cat(ana, "magus")
    cat.do("mark", track="grim", boxes=5)
    cat.move(prevail=1)
    assert cat.owed() == []
    cat.move(prevail=1, steady=1)
    assert cat.owed() == ["backlash"]


@pytest.mark.parametrize(
    ("playbook", "track", "end"),
    [
        ("shadow", "fading", "lost in the spirit lands"),
        ("wildcat", "hunted", "in the Catchers’ grasp"),
    ],
)
def test_on_a_full_track_a_move_with_no_steady_coin_loses_the_cat(ana, playbook, track, end):
    cat = make_cat(ana, playbook)
    cat.do("mark", track=track, boxes=4)
    cat.move(prevail=1)
    cat.move(prevail=1, steady=1)
    assert (cat.owed(), cat["lost"]) == ([], "")
    cat.move(prevail=1)
    assert (cat.owed(), cat["lost"]) == (["lost"], end)
    assert ana.log[0].endswith(end)
    assert f"<b>{end[0].upper()}{end[1:]}.</b>" in ana.page()
    cat.do("rest", erase={track: 1})
    assert cat["lost"] == ""


@pytest.mark.parametrize(
    ("playbook", "key", "back", "pays", "gone"),
    [
        ("acrocat", "", "human-hands", 0, "retire"),
        ("bruiser", "", "human-hands", 0, "expire"),
        ("dandy", "cuddler", "human-hands", 3, "retire"),
        ("gremlin", "", "human-hands", 0, "retire"),
        ("magus", "grim-contract", "dark-pact", 4, "recede"),
        ("shadow", "", "human-hands", 0, "recede"),
        ("wildcat", "", "human-hands", 0, "recede"),
    ],
)
def test_a_dying_cat_comes_back_or_leaves_the_story(ana, playbook, key, back, pays, gone):
    cat = make_cat(ana, playbook, key)
    assert fates(cat) == [back, gone]
    assert "not dying" in cat.refused("choose_fate", fate=back).message
    cat.fill("injured")
    cat.do("choose_fate", fate=back)
    assert (cat["tracks"]["injured"], cat["pool"]) == (cat["boxes"]["injured"] - 1, 9 + pays)
    assert cat["scars"] == (2 if playbook == "bruiser" else 0)

    cat.move(harms_way=True)
    cat.do("choose_fate", fate=gone)
    assert cat["retired"]
    assert cat.refused("toss", coins=0).status == 422


@pytest.mark.parametrize(
    ("talent", "pool", "sick", "surplus", "after"),
    [
        ("pin-down", 2, False, False, 9),
        ("pin-down", 15, False, False, 9),
        ("pin-down", 15, False, True, 15),
        ("pin-down", 2, True, False, 2),
        ("pin-down", 15, True, False, 9),
        ("big-as-hell", 2, False, True, 12),
    ],
)
def test_a_rest_resets_the_pool_and_erases_boxes(mc, ana, talent, pool, sick, surplus, after):
    cat = make_cat(ana, "bruiser", talent)
    assert cat["pool"] == (12 if talent == "big-as-hell" else 9)
    mc.do("keep_surplus", on=surplus)
    cat.do("adjust", pool=pool - cat["pool"])
    cat.do("condition", condition="sick", on=sick)
    cat.do("mark", track="feral", boxes=3)
    cat.do("mark", track="injured", boxes=3)
    assert (f"loses {pool - after} coins" in ana.page()) == (pool > after)
    cat.do("rest", erase={"feral": 2, "injured": 1})
    assert (cat["pool"], cat["tracks"]) == (after, {"feral": 1, "injured": 2})
    assert cat["conditions"] == ["sick"] * sick


@pytest.mark.parametrize("erase", [{"feral": 3, "injured": 1}, {"injured": 2}, {"wired": 1}])
def test_a_rest_erases_at_most_three_marked_boxes(ana, erase):
    cat = make_cat(ana, "bruiser")
    cat.fill("feral")
    cat.do("mark", track="injured", boxes=1)
    assert cat.refused("rest", erase=erase).status == 422


def test_a_dying_cat_rests_only_after_its_fate_and_the_pencil_gives_no_scar(ana):
    cat = make_cat(ana, "bruiser")
    cat.fill("injured")
    cat.do("mark", track="injured", boxes=4)
    cat.fill("injured")
    why = cat.refused("rest", erase={"injured": 2}).message
    assert why == cat["sheet"]["why_not_rest"] == "Bruiser is dying. Choose a fate before resting."
    cat.do("choose_fate", fate="human-hands")
    assert cat["sheet"]["why_not_rest"] is None
    cat.do("rest", erase={"injured": 2})
    assert (cat["scars"], cat["tracks"]["injured"]) == (2, 2)
