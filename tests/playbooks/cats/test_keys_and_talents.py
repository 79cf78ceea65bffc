"""Every key and talent, with the rulebook's numbers."""

import pytest
from django.utils.html import strip_tags

from playbooks.rules.cats.library import built_in
from tests.playbooks.litter import make_cat

KEYS = {
    "acrocat": {"moonstruck": 3, "explorer": 5, "virtuoso": 3, "evasive": 3, "improviser": 1},
    "bruiser": dict.fromkeys(
        ["ceasefire", "grudgeholder", "monster", "alpha", "scrapper", "skunkbuster"], 3
    ),
    "dandy": {"cuddler": 3, "connoisseur": 3, "collector": 3},
    "gremlin": {
        "ten-four": 3,
        "battery-powered": 5,
        "too-curious": 2,
        "absent-minded": 3,
        "sneak-thief": 3,
    },
    "magus": {"sage-teacher": 3, "curmudgeon": 3, "grim-contract": 4, "mess-maker": 3},
    "shadow": dict.fromkeys(
        ["bad-luck", "eavesdropper", "imposter", "scaredy-cat", "infiltrator"], 3
    ),
    "wildcat": dict.fromkeys(["hunted", "territorial", "uncontainable", "rebellious", "hunter"], 3),
}
# The coins, hidden coins and boxes that each takes.
FREE = (0, 0, 0)
TALENTS = {
    "acrocat": dict.fromkeys(["aerialist", "keen-eyes", "elfenstep", "great-leap"], FREE),
    "bruiser": dict.fromkeys(
        ["dangerous-demeanor", "pin-down", "big-as-hell", "tough", "brawler"], FREE
    ),
    "dandy": {
        "rare-breed": FREE,
        "enthralling-gaze": (1, 0, 0),
        "silver-tongue": FREE,
        "expressive": FREE,
    },
    "gremlin": {
        "copy-that": FREE,
        "baffling-panoply": (1, 0, 0),
        "monkeypaw": FREE,
        "signal-booster": (1, 0, 1),
    },
    "magus": {
        "void-summons": (0, 1, 0),
        "void-discipline": FREE,
        "reaper-seal": FREE,
        "99-lives": (0, 1, 0),
        "onyx-eyes": FREE,
    },
    "shadow": {
        "black-as-night": (0, 0, 1),
        "into-the-dark": FREE,
        "shadow-step": (1, 0, 0),
        "haunt": (1, 0, 0),
        "ghost-talker": (1, 0, 0),
    },
    "wildcat": dict.fromkeys(["predator", "wildspeak", "safehaven", "longclaw"], FREE),
}


def each(table):
    return [(playbook, *entry) for playbook, entries in table.items() for entry in entries.items()]


def talent_of(cat, slug):
    return next(talent for talent in cat["sheet"]["talents"] if talent["slug"] == slug)


def test_these_are_all_the_keys_and_talents():
    for slug, playbook in built_in().items():
        assert [key.slug for key in playbook.keys] == list(KEYS[slug])
        assert [talent.slug for talent in playbook.talents] == list(TALENTS[slug])


@pytest.mark.parametrize(("playbook", "key", "coins"), each(KEYS))
def test_a_key_pays_as_often_as_it_is_tapped(ana, playbook, key, coins):
    cat = make_cat(ana, playbook, key)
    cat.do("key", key=key)
    cat.do("key", key=key)
    assert cat["pool"] == 9 + 2 * coins
    assert cat["tracks"]["injured"] == (2 if key == "battery-powered" else 0)


@pytest.mark.parametrize(("playbook", "talent", "cost"), each(TALENTS))
def test_a_talent_takes_its_cost(ana, playbook, talent, cost):
    cat = make_cat(ana, playbook, talent)
    track = built_in()[playbook].steady.track
    cat.do("mark", track=track, boxes=5 if talent == "haunt" else 1)
    cat.do("adjust", hidden=2 if playbook == "magus" else 0)
    pool, hidden, boxes = cat["pool"], cat["hidden"], cat["tracks"][track]
    cat.do("talent", talent=talent, heads=True)
    assert (pool - cat["pool"], hidden - cat["hidden"], cat["tracks"][track] - boxes) == cost


def test_only_the_cats_own_keys_and_talents_work(ana):
    cat = make_cat(ana, "acrocat", "explorer", "elfenstep")
    assert cat.refused("key", key="virtuoso").status == 422
    assert cat.refused("talent", talent="keen-eyes").status == 422


@pytest.mark.parametrize(
    ("playbook", "talent", "why"),
    [
        ("dandy", "enthralling-gaze", "costs 1 coin"),
        ("gremlin", "baffling-panoply", "costs 1 coin"),
        ("gremlin", "signal-booster", "costs 1 coin"),
        ("magus", "void-summons", "1 hidden coin"),
        ("magus", "99-lives", "1 hidden coin"),
        ("magus", "reaper-seal", "while a coin is hidden"),
        ("magus", "onyx-eyes", "while a coin is hidden"),
        ("shadow", "shadow-step", "a FADING box marked"),
        ("shadow", "haunt", "every FADING box"),
        ("shadow", "ghost-talker", "costs 1 coin"),
    ],
)
def test_a_talent_that_cannot_be_used_says_why(ana, playbook, talent, why):
    cat = make_cat(ana, playbook, talent)
    cat.do("adjust", pool=-9)
    assert why in cat.refused("talent", talent=talent).message
    assert why in talent_of(cat, talent)["why_not"]


def test_black_as_night_needs_a_box_to_mark(ana):
    cat = make_cat(ana, "shadow", "black-as-night")
    cat.fill("fading")
    assert cat.refused("talent", talent="black-as-night").status == 422


def test_scrapper_pays_when_play_marks_the_third_box_but_not_the_pencil(ana):
    cat = make_cat(ana, "bruiser", "scrapper")
    cat.do("mark", track="injured", boxes=3)
    cat.do("mark", track="injured", boxes=1)
    pools = []
    for _ in range(3):
        cat.move(harms_way=True)
        pools.append(cat["pool"])
    assert pools == [9, 12, 12]


def test_dangerous_demeanor_gives_a_coin_for_each_scar(ana):
    cat = make_cat(ana, "bruiser", "dangerous-demeanor")
    cat.do("adjust", scars=2)
    assert cat.do("toss", coins=1, talents=["dangerous-demeanor"] * 2)["tossed"] == 4


def test_aerialist_gives_the_first_success_for_free(ana):
    cat = make_cat(ana, "acrocat", "aerialist")
    cat.do("toss", coins=2, heads=2, talents=["aerialist"])
    assert cat.refused("assign", prevail=2).status == 422
    cat.do("assign", steady=1)
    assert (cat["last_toss"]["outcome"]["prevail"], cat.owed()) == (1, [])


def test_into_the_dark_gives_seen_or_unseen_for_free(ana):
    cat = make_cat(ana, "shadow", "into-the-dark")
    cat.do("toss", coins=0, talents=["into-the-dark"])
    cat.do("assign")
    assert cat["last_toss"]["outcome"]["signature"] == 1


@pytest.mark.parametrize(
    ("playbook", "talent", "goals", "injuries"),
    [
        ("wildcat", "predator", ["injure"], [1]),
        ("wildcat", "longclaw", ["injure"], [2]),
        ("wildcat", "longclaw", ["escape"], []),
        ("bruiser", "brawler", ["frighten", "injure"], [1]),
    ],
)
def test_a_fight_is_in_harms_way_and_a_won_one_injures(ana, playbook, talent, goals, injuries):
    cat = make_cat(ana, playbook, talent)
    cat.do("toss", coins=1, heads=1, fight=goals)
    cat.do("assign", prevail=1)
    assert [item["injuries"] for item in cat["owed"]] == injuries
    assert cat["tracks"]["injured"] == 1


@pytest.mark.parametrize("renewal", ["renew_talents", "rest", "new_scene"])
def test_monkeypaw_is_once_a_scene(mc, ana, renewal):
    cat = make_cat(ana, "gremlin", "monkeypaw")
    cat.do("talent", talent="monkeypaw")
    assert cat.refused("talent", talent="monkeypaw").status == 422
    (mc if renewal == "new_scene" else cat).do(renewal)
    cat.do("talent", talent="monkeypaw")
    assert cat.owed()[-1] == "question"


def test_void_discipline_lengthens_the_summons_and_wet_only_warns(ana):
    plain, learned = make_cat(ana, "magus", "onyx-eyes"), make_cat(ana, "magus", "void-discipline")
    assert [len(talent_of(cat, "void-summons")["list"]) for cat in (plain, learned)] == [5, 9]
    plain.do("adjust", hidden=1)
    plain.do("condition", condition="wet", on=True)
    assert "Wet" in talent_of(plain, "void-summons")["warning"]
    assert talent_of(plain, "onyx-eyes")["active"]
    plain.do("talent", talent="void-summons")
    assert not talent_of(plain, "onyx-eyes")["active"]


def test_a_haunting_costs_a_coin_on_each_move_until_it_ends(ana):
    cat = make_cat(ana, "shadow", "haunt")
    cat.fill("fading")
    cat.do("talent", talent="haunt")
    cat.move(steady=1)
    assert cat["pool"] == 7
    cat.do("end_possession")
    cat.move(steady=1)
    assert cat["pool"] == 7

    cat.do("talent", talent="haunt")
    cat.do("adjust", pool=-6)
    cat.do("toss", coins=0)
    assert not cat["possessing"]


def test_ghost_talker_has_one_price_on_heads_and_all_on_tails(ana):
    cat = make_cat(ana, "shadow", "ghost-talker")
    cat.do("talent", talent="ghost-talker", heads=False)
    assert (cat["tracks"]["fading"], cat.refused("pay_spirits", price=0).status) == (1, 422)
    for price, boxes in ((0, 1), (2, 2)):
        cat.do("talent", talent="ghost-talker", heads=True)
        cat.do("pay_spirits", price=price)
        assert cat["tracks"]["fading"] == boxes
    cat.do("talent", talent="ghost-talker")
    assert ana.refused("undo").status == 422


def test_safehaven_has_two_features(ana):
    cat = make_cat(ana, "wildcat", "safehaven")
    assert cat.refused("edit_cat", den=["hard to find"]).status == 422
    cat.do("edit_cat", den=["hard to find", "a store of food"])
    assert talent_of(cat, "safehaven")["list"] == ["a store of food", "hard to find"]


@pytest.mark.parametrize(
    ("playbook", "talent", "words"),
    [
        ("shadow", "ghost-talker", "surprising form; Mark a FADING box. Costs 1 coin."),
        ("gremlin", "signal-booster", "Costs 1 coin and 1 HAYWIRE box."),
        ("magus", "99-lives", "pin someone still; hide something. Costs 1 hidden coin."),
    ],
)
def test_a_talents_choices_and_cost_can_be_read_wherever_it_is_told(
    mc, ana, playbook, talent, words
):
    cat = make_cat(ana, playbook, talent)
    pages = (
        ana.page(),
        ana.page(f"new-cat/?playbook={playbook}"),
        mc.page(),
        mc.page(f"sheet/?cat={cat.id}"),
    )
    assert [words in strip_tags(page) for page in pages] == [True] * 4


def test_battery_powered_takes_the_last_box_and_is_then_refused(ana):
    cat = make_cat(ana, "gremlin", "battery-powered")
    cat.do("mark", track="injured", boxes=4)
    cat.do("key", key="battery-powered")
    why = cat.refused("key", key="battery-powered").message
    assert why == "Battery-powered needs an empty INJURED box to mark."
    assert [key["why_not"] for key in cat["sheet"]["keys"]] == [None, why]
    assert cat["pool"] == 14


def test_only_ghost_talker_flips_a_coin_and_a_real_one_can_be_undone(ana):
    assert not make_cat(ana, "shadow", "haunt")["sheet"]["talents"][0]["flips_coin"]
    cat = make_cat(ana, "shadow", "ghost-talker")
    assert cat["sheet"]["talents"][0]["flips_coin"]
    assert cat.do("talent", talent="ghost-talker", heads=False)["heads"] is False
    ana.do("undo")
    assert (cat["pool"], cat["tracks"]["fading"]) == (9, 0)
