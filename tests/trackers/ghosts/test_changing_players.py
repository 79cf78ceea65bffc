"""A win stays with whoever won it."""

import pytest

from tests.cast import Player, call
from tests.trackers.ghosts.duel import set_up, sit_down

pytestmark = pytest.mark.django_db


def north_wins(south, north):
    south.send("next_match")
    set_up(south, north)
    south.do("resign")


def winners(seat):
    return [match["names"][match["winner"]] for match in seat.view["finished"]]


@pytest.fixture
def trio():
    ana, ben = sit_down()
    north_wins(ana, ben)
    return ana, ben, ana.join("Cy")


@pytest.mark.parametrize("next_match_first", [False, True])
def test_a_watcher_who_takes_a_side_takes_none_of_its_wins(trio, next_match_first):
    ana, ben, cy = trio
    if next_match_first:
        ana.do("next_match")
    ben.do("leave_side")
    cy.do("take_side")
    assert (cy.view["score"], winners(cy)) == ({"south": 0, "north": 0}, ["Ben"])
    assert "You win" not in cy.page()
    north_wins(ana, cy)
    assert cy.view["winner"] is None
    north_wins(ana, cy)
    assert winners(cy) == ["Ben", "Cy", "Cy"]
    assert "Cy wins 2–0" in cy.page()


def test_a_win_follows_its_player_to_the_other_side(trio):
    ana, ben, _ = trio
    ana.do("leave_side")
    ben.do("leave_side")
    ben.do("take_side")
    ana.do("take_side")
    assert (ben.view["side"], ben.view["score"]) == ("south", {"south": 1, "north": 0})


def test_a_result_outlasts_the_winners_seat_and_an_export(trio):
    ana, ben, _ = trio
    north_wins(ana, ben)
    ana.do("remove_seat", seat=ben.seat)
    ana.join("Di")
    exported = ana.call("GET", "/export").json()
    copy = Player(**call(None, "POST", "/api/v1/imports", exported).json())
    assert "Ben wins 2–0" in ana.page()
    assert "Ben wins 2–0" in copy.page()
    exported["state"]["played_by"]["north"][0] = 99
    assert "earlier players" in call(None, "POST", "/api/v1/imports", exported).text
    ana.do("rematch")
    assert ana.view["names"] == {"south": "Ana", "north": "Di"}


def test_a_real_board_keeps_its_score_and_its_winners_names_when_a_phone_leaves():
    ana, ben = sit_down(board="table", best_of=5)
    ana.do("escape", side="south")
    ana.do("next_match")
    ana.do("escape", side="north")
    ana.do("remove_seat", seat=ben.seat)
    ana.join("Cy")
    assert (ana.view["score"], winners(ana)) == ({"south": 1, "north": 1}, ["Ana", "Ben"])
    ana.do("adjust", side="south", what="score", change=-1)
    ana.do("next_match")
    ana.do("escape", side="north")
    assert winners(ana) == ["Ben", "Cy"]
