import pytest

from tests.playbooks.litter import make_cat


@pytest.fixture
def pair(ana, ben):
    """A cat of this playbook, and the Shadow that its bond names."""

    def make(playbook, *picks):
        cat, other = make_cat(ana, playbook, *picks), make_cat(ben, "shadow")
        cat.do("bond", to=other.id)
        return cat, other

    return make


def test_without_the_muses_faith_talents_are_off(pair):
    acrocat, muse = pair("acrocat", "great-leap")
    acrocat.do("faith", on=False)
    assert "muse’s faith" in acrocat.refused("toss", coins=0, talents=["great-leap"]).message
    acrocat.do("faith", on=True)
    assert acrocat.do("toss", coins=0, talents=["great-leap"])["tossed"] == 2
    assert muse.refused("faith", on=False).status == 422


def test_either_rival_steps_in_once_for_two_coins(pair):
    for failing, rescuer in (both := pair("bruiser"), both[::-1]):
        failing.move(prevail=1)
        assert rescuer.refused("step_in").status == 422
        failing.move(steady=1)
        pool = rescuer["pool"]
        rescuer.do("step_in")
        assert (rescuer["pool"], failing.owed()) == (pool - 2, [])
        assert rescuer.refused("step_in").status == 422


def test_stepping_in_needs_two_coins_and_ends_when_the_rival_moves_again(pair):
    bruiser, rival = pair("bruiser")
    bruiser.move()
    rival.do("adjust", pool=-8)
    assert "takes 2 coins" in rival.refused("step_in").message
    rival.do("adjust", pool=1)
    bruiser.do("toss", coins=0)
    assert rival.refused("step_in").status == 422


def test_an_admirer_gets_a_coin_for_the_dandys_suggestion(pair):
    dandy, admirer = pair("dandy")
    assert admirer.do("toss", coins=1, suggested=True)["tossed"] == 2
    assert dandy.refused("toss", coins=1, suggested=True).status == 422


def test_focus_gives_both_conspirators_one_coin_and_does_not_stack(pair):
    gremlin, conspirator = pair("gremlin")
    gremlin.move(prevail=1, signature=1)
    gremlin.move(prevail=1, signature=1)
    assert gremlin.owed() == []
    for cat in (gremlin, conspirator):
        assert cat.do("toss", coins=0, heads=1)["tossed"] == 1
        cat.do("assign", prevail=1)
        assert cat.do("toss", coins=0)["tossed"] == 0
    assert gremlin.owed() == ["curiosity"]


def test_focus_that_has_been_spent_cannot_be_undone(ana, pair):
    gremlin, conspirator = pair("gremlin")
    gremlin.move(signature=1)
    conspirator.do("toss", coins=0)
    assert ana.refused("undo").status == 409


def test_a_protege_gains_a_coin_for_following_advice(pair):
    magus, protege = pair("magus")
    protege.do("follow_advice")
    assert (protege["pool"], magus.refused("follow_advice").status) == (10, 422)
    magus.do("retire")
    assert protege.refused("follow_advice").status == 422


def test_the_alpha_permits_once_a_move_until_its_own_next_move(pair):
    bruiser, other = pair("bruiser")
    bruiser.move(signature=1)
    other.do("answer_alpha", answer="permitted")
    assert other.refused("answer_alpha", answer="permitted").status == 422
    other.move()
    other.do("answer_alpha", answer="enemy")
    other.move()
    other.move()
    assert (other["pool"], other["sheet"]["alpha"]) == (10, "Bruiser")
    bruiser.move()
    assert other.refused("answer_alpha", answer="permitted").status == 422


def test_a_bond_to_a_cat_that_has_left_says_so_to_the_mc_and_on_paper(mc, ana, ben):
    kite, lulu = make_cat(ana, "acrocat"), make_cat(ben, "dandy", name="Lulu")
    kite.do("bond", to=lulu.id)
    assert "(gone)" not in mc.page()
    lulu.do("retire")
    assert "Lulu (gone)" in mc.page()
    assert "Lulu (has left)" in " ".join(ana.page(f"print/cat/{kite.id}/").split())
    assert "Name your muse" in ana.page()
