import pytest

from sessions.trackers.ghost_and_catsle import game
from tests.trackers.ghost_and_catsle.table import play, points, start

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("cats", "guess"), [(["bard", "druid", "knight"], 2), (["knight", "bard"], 2), (["druid"], 3)]
)
def test_the_pool_and_the_guessed_home_points_follow_the_number_of_cats(cats, guess):
    table = start(cats=cats)
    assert points(table) == (4, len(cats))
    assert {cat["home_points"] for cat in table.view["cats"].values()} == {guess}


def test_a_rematch_keeps_the_setup_and_the_costs_that_were_taught():
    table = start(cats=["knight"], home_points=1, ghost_name="Ana", timers_count="any")
    fresh = table.view
    play(table, "groom-yourself", cost=3)
    table.do("scold", cat="knight")
    table.do("rematch")
    fresh["cards"]["groom-yourself"]["ghost"] = 3
    assert table.view == fresh


def test_names_are_shown_as_text():
    table = start(ghost_name="<b>Boo</b>")
    for page in (table.page(), table.page("display/")):
        assert "&lt;b&gt;Boo" in page
        assert "<b>Boo" not in page


@pytest.mark.parametrize(
    ("type", "arguments", "status", "cause"),
    [
        ("act", {"action": "fly"}, 400, "action"),
        ("act", {"action": "card"}, 400, "which `card`"),
        ("act", {"action": "move", "cost": 0}, 400, "go only with"),
        ("act", {"action": "draw", "target": "bard"}, 400, "no `target`"),
        ("act", {"action": "card", "card": "miaou", "cost": -1}, 400, "cost"),
        ("act", {"action": "card", "card": "hairball", "cost": 1}, 404, "no card"),
        ("act", {"action": "steal", "target": "knight"}, 404, "not in this game"),
        ("scold", {"cat": "ghost"}, 400, "cat"),
        ("scold", {"cat": "knight"}, 404, "not in this game"),
        ("correct_turn", {"player": "knight"}, 404, "not in this game"),
        ("adjust", {"what": "hand", "change": 1}, 400, "needs a `player`"),
        ("adjust", {"what": "pool", "player": "bard", "change": 1}, 400, "no `player`"),
        ("describe_card", {"card": "hairball", "side": "cats"}, 404, "no card"),
    ],
)
def test_a_bad_command_is_refused_with_the_cause(type, arguments, status, cause):
    refusal = start(cats=["bard", "druid"]).refused(type, **arguments)
    assert refusal.status == status
    assert cause in refusal.message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"order": ["bard", "bard"]}, "each cat once"),
        ({"turn": "knight"}, "not playing"),
        ({"pool": 2}, "more points"),
        ({"pool": 0, "cats": {"bard": {"home_points": 0}}}, "homeless cat holds"),
        ({"dropped": 3, "cats": {"bard": {"home_points": 1, "parts": 1}}}, "more than three"),
        ({"delivered": True}, "without all three"),
        ({"timers": {"x1": {"card": "miaou", "by": "bard"}}}, "not timed"),
        ({"history": [{"round": 1, "home_points": {}, "parts": 0}]}, "other cats"),
    ],
)
def test_a_state_that_play_cannot_reach_is_told_apart(change, cause):
    position = start(cats=["bard"]).position
    state = game.state_type.model_validate(position.document["game"] | change)
    with pytest.raises(ValueError, match=cause):
        game.check(state, position.party)
