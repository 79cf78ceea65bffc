"""Whose cat it is, and playing side by side."""

import pytest
from django.core.cache import cache

from sessions.services import presence
from tests.playbooks.litter import Cat, make_cat

A_PLAYERS_OWN = {
    "adjust": {"pool": -1},
    "mark": {"track": "grim", "boxes": 1},
    "toss": {"coins": 1},
    "key": {"key": "sage-teacher"},
    "talent": {"talent": "void-summons"},
    "bond": {"name": "Moxie"},
    "choose_fate": {"fate": "recede"},
    "edit_cat": {"name": "Dog"},
    "cat_notes": {"text": "mine now"},
    "lend_cat": {"seat": 1},
    "give_up_cat": {},
    **{
        name: {}
        for name in (
            "assign",
            "void_toss",
            "rest",
            "ask",
            "unseal",
            "step_in",
            "retire",
            "adopt_cat",
        )
    },
}


@pytest.mark.parametrize("command", A_PLAYERS_OWN)
def test_the_mc_and_other_players_are_refused_by_api_and_by_page(mc, ana, ben, command):
    arguments = {"cat": make_cat(ana, "magus").id, **A_PLAYERS_OWN[command]}
    for other in (mc, ben):
        assert other.refused(command, **arguments).status == 403
        assert other.send_from_page(command, **arguments).status_code == 403


def test_conditions_are_for_the_player_and_the_mc(mc, ana, ben):
    cat = make_cat(ana, "dandy")
    mc.do("condition", cat=cat.id, condition="wet", on=True)
    assert ben.refused("condition", cat=cat.id, condition="wet", on=False).status == 403
    assert cat["conditions"] == ["wet"]


def test_another_cats_sheet_is_only_for_reading(mc, ana):
    page = mc.page(f"sheet/?cat={make_cat(ana, 'dandy').id}")
    assert "Rare breed" in page
    assert "adjust" not in page


@pytest.mark.parametrize("returned_by", ["owner", "borrower"])
def test_the_mc_cannot_reach_a_returned_cats_coins_through_undo(mc, ana, returned_by):
    cat = make_cat(ana, "acrocat", "explorer")
    cat.do("lend_cat", seat=mc.seat)
    Cat(mc, cat.id).do("key", key="explorer")
    (ana if returned_by == "owner" else mc).do("return_cat", cat=cat.id)
    mc.refused("undo")
    assert cat["pool"] == 14
    assert mc.refused("adjust", cat=cat.id, pool=1).status == 403
    assert [ana.log[0], ana.log[2]] == ["Acrocat is back with Ana", "Ana lent Acrocat to Mira"]


def test_a_borrower_cannot_lend_the_cat_on(mc, ana, ben):
    cat = make_cat(ana, "dandy")
    cat.do("lend_cat", seat=ben.seat)
    assert ben.refused("lend_cat", cat=cat.id, seat=mc.seat).status == 403


def test_two_phones_both_count_and_only_one_gets_the_last_coin(ana, ben):
    cat = make_cat(ana, "dandy")
    cat.do("lend_cat", seat=ben.seat)
    borrowed, seen = Cat(ben, cat.id), ana.document["version"]
    cat.do("adjust", pool=-1, seen=seen)
    borrowed.do("adjust", pool=-1, seen=seen)
    assert cat["pool"] == 7

    cat.do("adjust", pool=-6)
    seen = ana.document["version"]
    cat.do("adjust", pool=-1, seen=seen)
    refusal = borrowed.refused("adjust", pool=-1, seen=seen)
    assert (refusal.status, refusal.message[:8]) == (409, "Too late")


def test_players_and_the_mc_undo_side_by_side(mc, ana, ben):
    cat, other = make_cat(ana, "acrocat", "explorer"), make_cat(ben, "dandy")
    mc.do("condition", cat=cat.id, condition="wet", on=True)
    cat.do("key", key="explorer")
    other.do("adjust", pool=-2)
    mc.do("condition", cat=cat.id, condition="sick", on=True)
    mc.do("undo")
    mc.do("undo")
    ana.do("undo")
    assert (cat["pool"], cat["conditions"], other["pool"]) == (9, [], 7)


def test_a_key_is_not_undone_under_a_rest_that_left_the_pool_equal(ana, ben):
    cat = make_cat(ana, "acrocat")
    cat.do("lend_cat", seat=ben.seat)
    cat.do("adjust", pool=-3)
    cat.do("key", key="moonstruck")
    Cat(ben, cat.id).do("rest")
    assert "Ben" in ana.refused("undo").message


def test_an_old_mistake_is_corrected_and_later_actions_stand(ana):
    cat = make_cat(ana, "acrocat", "explorer")
    cat.do("key", key="explorer")
    cat.move(signature=2)
    cat.do("ask")
    cat.do("adjust", pool=-5)
    assert (cat["pool"], cat["held"], cat["tracks"]["wired"]) == (9, 1, 1)
    assert ana.log[0] == "Ana corrected Acrocat’s pool from 14 to 9"


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("adjust", {"pool": -10}),
        ("adjust", {"pool": 991}),
        ("adjust", {"hidden": 1}),
        ("mark", {"track": "wired", "boxes": 6}),
        ("mark", {"track": "grim", "boxes": 1}),
    ],
)
def test_the_pencil_stays_on_the_sheet(ana, command, arguments):
    assert make_cat(ana, "acrocat").refused(command, **arguments).status == 422


def test_an_away_cat_is_left_out_and_is_whole_next_time(mc, ana, ben):
    cat, other = make_cat(ana, "bruiser"), make_cat(ben, "dandy")
    cat.move(signature=1)
    cat.do("adjust", pool=-4)
    mc.do("away", cat=cat.id, on=True)
    mc.do("offer_rest")
    assert (cat["rest_offered"], other["rest_offered"], other["sheet"]["alpha"]) == (
        False,
        True,
        "",
    )
    cat.do("key", key="ceasefire")
    assert (cat["away"], cat["pool"], cat["tracks"]["feral"]) == (False, 8, 1)


def test_a_removed_players_cats_go_to_their_borrower_or_wait_for_adoption(mc, ana, ben):
    lent, stray = make_cat(ana, "dandy"), make_cat(ana, "shadow")
    lent.do("lend_cat", seat=ben.seat)
    mc.do("remove_seat", seat=ana.seat)
    assert "Adopt Shadow" in ben.page("new-cat/")
    ben.do("adopt_cat", cat=stray.id)
    assert [(cat["seat"], cat["lent_to"]) for cat in ben.view["cats"]] == [(ben.seat, None)] * 2


def test_a_cat_that_was_given_up_and_adopted_is_out_of_its_old_players_reach(mc, ana):
    cat = make_cat(mc, "dandy")
    cat.do("give_up_cat")
    ana.do("adopt_cat", cat=cat.id)
    assert (mc.refused("undo").status, cat["seat"]) == (409, ana.seat)


def test_the_host_or_the_mc_hands_over_the_role(mc, ana, ben):
    assert ana.refused("hand_over_mc", seat=ana.seat).status == 403
    mc.do("hand_over_mc", seat=ana.seat)
    ana.do("hand_over_mc", seat=ben.seat)
    assert [player.view["is_mc"] for player in (mc, ana, ben)] == [False, False, True]
    mc.do("remove_seat", seat=ben.seat)
    assert mc.view["is_mc"]


def test_the_host_lends_a_cat_only_while_its_phone_is_offline(mc, ana, ben, monkeypatch):
    cat, connected = make_cat(ana, "dandy"), [ana.seat]
    monkeypatch.setattr(presence, "seats_here", lambda table_id: connected)
    assert mc.refused("lend_offline_cat", cat=cat.id, seat=mc.seat).status == 403

    connected[:] = [ben.seat]
    # Ana has no socket, but she has only just sent a request.
    assert mc.refused("lend_offline_cat", cat=cat.id, seat=mc.seat).status == 403
    cache.clear()
    ana.browser().get(f"/t/{ana.code}/", headers={"HX-Request": "true"})
    assert mc.call("GET", "/presence?active=true").json()["here"] == [mc.seat, ana.seat, ben.seat]
    assert mc.refused("lend_offline_cat", cat=cat.id, seat=mc.seat).status == 403

    cache.clear()
    mc.do("lend_offline_cat", cat=cat.id, seat=mc.seat)
    assert ben.log[0] == "Mira took over Dandy without asking Ana, who is offline"
    mc.do("undo")
    assert ben.refused("lend_offline_cat", cat=cat.id, seat=ben.seat).status == 403
    assert mc.refused("lend_offline_cat", cat=cat.id, seat=ana.seat).status == 422
    mc.do("lend_offline_cat", cat=cat.id, seat=ben.seat)
    assert ana.log[0] == "Mira lent Dandy to Ben without asking Ana, who is offline"
    assert mc.refused("lend_offline_cat", cat=cat.id, seat=mc.seat).status == 403
    assert 'id="take-back"' in ana.page()
    assert 'id="take-back"' not in ben.page()

    cat.do("return_cat")
    assert mc.refused("undo").status == 409
    assert ben.refused("adjust", cat=cat.id, pool=-1).status == 403
