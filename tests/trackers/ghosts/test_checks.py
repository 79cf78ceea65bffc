import pytest

from sessions.engine import Party, Seat
from sessions.trackers.ghosts import game
from sessions.trackers.ghosts.state import Series
from tests.trackers.ghosts.duel import ESCAPE, RAIDED, SOUTH_BLUE, walk

PARTY = Party(seats={1: Seat(id=1, name="Ana")}, host=1)
BLUE = {"south": SOUTH_BLUE, "north": RAIDED}
WON = {"declared": {"winner": "south", "how": "escape"}}
ALL_GONE = {"blue": 4, "red": 4}


@pytest.mark.parametrize(
    ("board", "state", "cause"),
    [
        ("phones", {"seats": {"north": 7}}, "a player of its own"),
        ("phones", {"seats": {"south": 1, "north": 1}}, "a player of its own"),
        ("phones", {"match": {"blue": {"south": RAIDED}}}, "a setup"),
        ("phones", {"match": {"moves": ["b2-b3"]}}, "before both"),
        ("phones", {"match": {"blue": BLUE, "moves": ["a3-a4"]}}, "a3-a4"),
        ("phones", {"match": {"blue": BLUE, "moves": ["b5-b4"]}}, "b5-b4"),
        ("phones", {"match": {"blue": BLUE, "moves": [*walk(ESCAPE).split(), "b5-b4"]}}, "b5-b4"),
        ("phones", {"match": {"blue": BLUE, **WON}}, "does not follow"),
        ("table", {"match": {"blue": BLUE}}, "holds setups"),
        ("table", {"match": {"tally": {}}}, "missing"),
        ("table", {"match": {"tally": {"south": ALL_GONE, "north": ALL_GONE}}}, "two ways"),
        ("table", {"match": {"declared": {"winner": None, "how": "escape"}}}, "has a winner"),
        ("table", {"past": [{}]}, "no ending"),
        ("table", {"past": [WON] * 3}, "after the game"),
    ],
)
def test_a_state_that_play_could_not_reach_is_refused_with_the_cause(board, state, cause):
    series = Series.model_validate({"settings": {"board": board}, **state})
    with pytest.raises(ValueError, match=cause):
        game.check(series, PARTY)


@pytest.mark.parametrize(
    ("side", "replays", "cause"), [("north", 0, "never offers"), ("south", 47, "hold no more")]
)
def test_an_offer_that_the_computer_could_not_accept_is_refused(side, replays, cause):
    replayed = {"blue": BLUE, "declared": {"winner": None, "how": "replayed"}}
    match = {"blue": BLUE, "replay_offered_by": side}
    state = {"settings": {"computer": "easy"}, "past": [replayed] * replays, "match": match}
    with pytest.raises(ValueError, match=cause):
        game.check(Series.model_validate(state), PARTY)
