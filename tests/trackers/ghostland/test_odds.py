from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions.trackers.ghostland.calculator import chance
from sessions.trackers.ghostland.odds import odds_of
from tests.trackers.ghostland.park import open_park

DIE = ["shock", "shock", "suit", "hammer", "hand", "tram"]


def boxes_filled(throw, boxes):
    """Counted the slow way: cross dice off one by one."""
    left, filled = list(throw), 0
    for box in sorted(boxes, key=lambda box: box == "any"):
        if box in left or (box == "any" and left):
            left.remove(box if box in left else left[0])
            filled += 1
    return filled


@given(st.integers(1, 5), st.lists(st.sampled_from([*DIE, "any"]), min_size=1, max_size=5))
def test_the_odds_agree_with_a_brute_force_count(dice, boxes):
    now = in_all = expected = Fraction(0)
    for number in range(1, dice + 1):
        throws = [boxes_filled(throw, boxes) for throw in product(DIE, repeat=number)]
        now = Fraction(throws.count(len(boxes)), len(throws))
        in_all = now + (1 - now) * in_all
        expected = Fraction(sum(max(filled, expected) for filled in throws), len(throws))
    odds = odds_of(dice, boxes)
    assert (odds.now, odds.with_rerolls, odds.boxes_expected) == (now, in_all, expected)


def test_the_largest_pool_matches_the_closed_form():
    assert odds_of(21, ["shock"]).now == 1 - Fraction(2, 3) ** 21
    assert odds_of(21, ["hand"]).with_rerolls == 1 - Fraction(5, 6) ** sum(range(22))


def test_only_certainty_reads_as_0_or_100_percent():
    shares = [0, Fraction(1, 10**6), Fraction(1, 3), 1 - Fraction(1, 10**6), 1]
    texts = [chance(Fraction(share))["text"] for share in shares]
    assert texts == ["0%", "<0.1%", "33.3%", ">99.9%", "100%"]


def test_the_api_tells_whether_a_reroll_is_worth_its_die_and_changes_nothing(db):
    table = open_park()
    table.do("next_phase")
    view, log = table.view, table.log
    needs = {"shock": 2, "suit": 1}
    poor = table.do("odds", dice=3, needs=needs, rolled=["tram", "hand", "hand"])
    assert poor["now"]["exact"] == poor["with_rerolls"]["exact"] == "1/18"
    assert poor["reroll"]["worth_it"] is True
    fair = table.do("odds", dice=3, needs=needs, rolled=["shock", "suit", "hand"])
    assert (fair["reroll"]["filled"], fair["reroll"]["worth_it"]) == (2, False)
    assert (table.view, table.log) == (view, log)
    table.do("undo")
    assert table.view["phase"] == "populate"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ({"dice": 22, "needs": {"hand": 1}}, 400),
        ({"dice": 5, "needs": {"banjo": 1}}, 400),
        ({"dice": 5, "needs": {}}, 422),
        ({"dice": 5, "needs": {"hand": 1}, "rolled": ["hand"]}, 422),
    ],
)
def test_a_question_that_has_no_answer_is_refused(db, arguments, status):
    assert open_park().refused("odds", **arguments).status == status


@pytest.mark.parametrize("query", ["dice=0", "dice=ten", "shock=-1", "shock=20&hand=20"])
def test_the_calculators_page_refuses_a_bad_address(db, query):
    table = open_park()
    assert table.browser().get(f"/t/{table.code}/odds/?{query}").status_code == 400
