import pytest

from tests.playbooks.litter import make_cat


def test_every_coin_staked_is_spent_and_bonus_coins_are_free(ana):
    cat = make_cat(ana, "acrocat", "great-leap")
    result = cat.do("toss", coins=4, advantage=True, prepared=True, talents=["great-leap"])
    assert cat["pool"] == 5
    assert cat["move"] == {"tossed": 8, "heads": result["heads"], "harms_way": False}


def test_the_apps_coins_are_fair(ana):
    cat = make_cat(ana, "dandy")
    cat.do("adjust", pool=990)
    assert 450 < cat.do("toss", coins=999)["heads"] < 550


def test_the_same_modifiers_apply_by_app_toss_real_coins_page_and_api(mc, ana):
    cats = [make_cat(ana, "wildcat", "predator") for _ in range(3)]
    for cat in cats:
        cat.move(prevail=1, signature=1, steady=1)
        mc.do("condition", cat=cat.id, condition="hungry", on=True)
    toss = {"coins": 2, "advantage": True, "talents": ["predator"]}
    cats[0].do("toss", **toss)
    cats[1].do("toss", **toss, heads=6)
    assert ana.send_from_page("toss", cat=cats[2].id, **toss).status_code == 200
    assert [(cat["move"]["tossed"], cat["pool"]) for cat in cats] == [(6, 6)] * 3


def test_a_hungry_cat_first_loses_a_coin_if_it_has_one(ana):
    cat = make_cat(ana, "dandy")
    cat.do("condition", condition="hungry", on=True)
    assert "8 coins to toss after hunger" in cat.refused("toss", coins=9).message
    cat.do("toss", coins=8)
    cat.do("assign")
    cat.do("toss", coins=0)
    assert (cat["pool"], cat["move"]["tossed"]) == (0, 0)


@pytest.mark.parametrize(
    ("toss", "status"),
    [
        ({"coins": 10}, 422),
        ({"coins": 2, "heads": 3}, 422),
        ({"coins": 1, "suggested": True}, 422),
        ({"coins": 1, "talents": ["great-leap"]}, 422),
        ({"coins": 1, "fight": ["injure", "escape"]}, 422),
        ({"coins": -1}, 400),
        ({"coins": "2"}, 400),
        ({"coins": True}, 400),
        ({}, 400),
    ],
)
def test_a_toss_that_cannot_be_is_refused(ana, toss, status):
    assert make_cat(ana, "acrocat", "elfenstep").refused("toss", **toss).status == status


@pytest.mark.parametrize(
    "heads",
    [
        {"prevail": 3},
        {"signature": 2},
        {"steady": 2},
        {"unscathed": 1},
        {"prevail": 2, "steady": 1, "signature": 1},
    ],
)
def test_an_option_takes_only_so_many_heads(ana, heads):
    cat = make_cat(ana, "dandy")
    cat.do("toss", coins=5, heads=3)
    assert cat.refused("assign", **heads).status == 422


def test_each_empty_option_has_its_price(ana):
    cat = make_cat(ana, "dandy")
    cat.move(prevail=2, steady=1, unscathed=1, harms_way=True)
    assert (cat["tracks"], cat.owed()) == ({"harried": 0, "injured": 0}, [])
    cat.move(prevail=1)
    assert cat["tracks"] == {"harried": 1, "injured": 0}
    cat.move(harms_way=True)
    assert (cat["tracks"], cat.owed()) == ({"harried": 2, "injured": 1}, ["worse_outcome"])
    assert ana.log[0] == "Dandy gets a worse outcome. Dandy marks HARRIED and INJURED"


def test_a_full_track_does_not_spill_into_the_other(ana):
    cat = make_cat(ana, "dandy")
    cat.fill("harried")
    cat.move()
    assert cat["tracks"] == {"harried": 5, "injured": 0}


def test_a_cat_has_one_open_move_and_other_cats_their_own(ana, ben):
    cat, other = make_cat(ana, "dandy"), make_cat(ben, "shadow")
    assert cat.refused("assign").status == 422
    cat.do("toss", coins=1)
    other.do("toss", coins=1)
    assert cat.refused("toss", coins=1).status == 422
    assert cat.refused("rest").status == 422


@pytest.mark.parametrize(
    ("playbook", "counter", "heads"),
    [("acrocat", "held", 3), ("dandy", "held", 1), ("magus", "hidden", 3)],
)
def test_coins_put_by_add_up_and_outlast_a_rest(ana, playbook, counter, heads):
    cat = make_cat(ana, playbook)
    cat.move(signature=heads)
    cat.move(signature=heads)
    cat.do("rest")
    assert (cat[counter], cat["pool"]) == (2 * heads, 9)


def test_a_held_coin_buys_a_question_that_the_mc_is_shown(ana):
    cat = make_cat(ana, "dandy")
    cat.move(prevail=1, signature=1)
    cat.do("ask", question="Who holds the real power?")
    assert [item["text"] for item in cat["owed"]] == ["Who holds the real power?"]
    assert cat.refused("ask").status == 422


def test_the_magus_unseals_once_a_game(ana):
    cat = make_cat(ana, "magus")
    assert cat.refused("unseal").status == 422
    cat.move(signature=4)
    cat.do("unseal")
    assert (cat["pool"], cat["hidden"]) == (13, 0)
    cat.move(signature=1)
    assert "once a game" in cat.refused("unseal").message


def test_a_wary_eye_prepares_the_next_move_only(ana):
    cat = make_cat(ana, "wildcat")
    cat.move(signature=1)
    assert cat.do("toss", coins=0)["tossed"] == 1
    cat.do("assign")
    assert cat.do("toss", coins=0)["tossed"] == 0


def test_seen_or_unseen_takes_one_coin_and_carries_nothing_over(ana):
    cat = make_cat(ana, "shadow")
    cat.move(signature=1)
    assert "puts 1 on “I’m seen / unseen”" in ana.log[0]
    assert (cat["held"], cat["hidden"], cat.do("toss", coins=0)["tossed"]) == (0, 0, 0)


def test_undoing_an_assignment_brings_back_the_same_heads_and_the_toss_is_final(ana):
    cat = make_cat(ana, "dandy")
    cat.do("toss", coins=6)
    move = cat["move"]
    cat.do("assign")
    ana.do("undo")
    assert (cat["move"], cat["tracks"]["harried"], cat.owed()) == (move, 0, [])
    assert ana.refused("undo").status == 422


def test_a_voided_toss_gives_back_all_that_it_took_and_is_struck_through(mc, ana):
    cat = make_cat(ana, "gremlin")
    cat.move(signature=1)
    cat.do("condition", condition="hungry", on=True)
    mc.do("call_move", cat=cat.id, harms_way=True)
    cat.do("toss", coins=4)
    cat.do("void_toss")
    assert (cat["pool"], cat["focus"], cat["move"]) == (9, True, None)
    assert cat["call"]["harms_way"]
    assert "<s>Gremlin, a coin down from hunger, tossed 5" in ana.page("log/")


def test_a_late_assignment_meant_for_another_toss_is_refused(ana):
    cat = make_cat(ana, "dandy")
    cat.do("toss", coins=2, heads=2)
    seen = ana.document["version"]
    cat.do("void_toss")
    cat.do("toss", coins=2, heads=2)
    assert cat.refused("assign", prevail=2, seen=seen).status == 409


def test_what_the_mc_is_owed_stays_bounded(ana):
    cat = make_cat(ana, "dandy")
    for number in range(32):
        cat.do("toss", coins=0, goal=str(number))
        cat.do("assign")
    assert [item["text"] for item in cat["owed"]] == [str(number) for number in range(2, 32)]
