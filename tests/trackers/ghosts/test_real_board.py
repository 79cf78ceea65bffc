import pytest

from tests.cast import open_table
from tests.trackers.ghosts.duel import sit_down

pytestmark = pytest.mark.django_db


@pytest.fixture
def phones():
    return sit_down(board="table")


@pytest.fixture
def phone(phones):
    return phones[0]


def lose(phone, side, colour, times=1):
    for _ in range(times):
        phone.do("capture", side=side, colour=colour)


@pytest.mark.parametrize(("colour", "winner"), [("blue", "north"), ("red", "south")])
def test_losing_four_blue_loses_and_losing_four_red_wins(phone, colour, winner):
    lose(phone, "south", colour, 3)
    assert phone.view["match_winner"] is None
    lose(phone, "south", colour)
    assert phone.view["match_winner"] == winner
    assert phone.refused("capture", side="north", colour="red").status == 422


def test_an_escape_wins_and_the_next_match_starts_afresh_from_the_other_side(phone):
    lose(phone, "south", "red")
    phone.do("escape", side="north")
    assert phone.log[0] == "Ben got a blue ghost out. Ben wins the match"
    phone.do("next_match")
    view = phone.view
    assert (view["match"], view["first"], view["match_winner"]) == (2, "north", None)
    assert (view["lost"]["south"]["red"], view["score"]["north"]) == (0, 1)


def test_two_phones_tapping_together_both_count_but_the_last_ghost_goes_once(phones):
    tap = {"side": "south", "colour": "blue", "seen": phones[0].document["version"]}
    for phone in phones:
        phone.do("capture", **tap)
    assert phones[0].view["lost"]["south"]["blue"] == 2
    lose(phones[0], "south", "blue")
    tap["seen"] = phones[0].document["version"]
    phones[0].do("capture", **tap)
    late = phones[1].refused("capture", **tap)
    assert (late.status, late.message[:29]) == (409, "Too late: Ana got there first")


def test_a_tap_meant_for_the_last_match_does_not_land_in_the_next(phones):
    seen = phones[0].document["version"]
    phones[0].do("escape", side="south")
    phones[0].do("next_match")
    assert phones[1].refused("escape", side="south", seen=seen).status == 409


def test_undoing_a_capture_leaves_another_phones_capture_standing(phones):
    lose(phones[0], "south", "blue")
    lose(phones[1], "north", "red")
    phones[0].do("undo")
    assert phones[0].view["lost"] == {
        "south": {"blue": 0, "red": 0},
        "north": {"blue": 0, "red": 1},
    }


def test_an_old_capture_can_be_corrected_and_later_ones_stand(phone):
    lose(phone, "south", "blue")
    lose(phone, "north", "red", 3)
    lose(phone, "south", "red", 2)
    phone.do("adjust", side="south", what="blue", change=-1)
    assert phone.view["lost"] == {"south": {"blue": 0, "red": 2}, "north": {"blue": 0, "red": 3}}
    assert phone.log[0] == "Ana corrected Ana’s lost blue from 1 to 0"


def test_a_correction_moves_an_old_win_and_leaves_this_match_alone(phone):
    phone.do("escape", side="south")
    phone.do("next_match")
    lose(phone, "north", "red")
    phone.do("adjust", side="south", what="score", change=-1)
    phone.do("adjust", side="north", what="score", change=1)
    view = phone.view
    assert (view["score"], view["match"]) == ({"south": 0, "north": 1}, 2)
    assert view["lost"]["north"]["red"] == 1


def test_a_correction_reopens_a_match_that_ended_by_mistake(phone):
    phone.do("escape", side="south")
    phone.do("adjust", side="south", what="score", change=-1)
    lose(phone, "south", "red", 4)
    assert "lost ghosts" in phone.refused("adjust", side="south", what="score", change=-1).message
    phone.do("adjust", side="south", what="red", change=-1)
    assert phone.view["phase"] == "playing"


@pytest.mark.parametrize(
    ("what", "change"), [("blue", -1), ("red", 5), ("score", -1), ("score", 3), ("red", 0)]
)
def test_a_correction_keeps_numbers_in_range(phone, what, change):
    assert phone.refused("adjust", side="south", what=what, change=change).status == 422


def test_the_tap_that_ends_the_game_counts_once_however_it_is_repeated(phone):
    phone.do("adjust", side="south", what="score", change=1)
    phone.do("escape", side="south", id="last")
    phone.do("escape", side="south", id="last")
    assert phone.refused("escape", side="south").status == 422
    phone.do("undo")
    assert phone.view["winner"] is None
    phone.do("escape", side="south")
    assert (phone.view["winner"], phone.view["score"]) == ("south", {"south": 2, "north": 0})
    phone.do("rematch")
    assert [past.headline for past in phone.position.party.past_games.values()] == ["Ana wins 2–0"]


def test_any_phone_can_record_a_resignation_or_a_replay(phone):
    third = phone.join("Cy")
    third.do("agree_replay")
    third.do("next_match")
    third.do("resign", side="south")
    assert (phone.view["match"], phone.view["match_winner"]) == (1, "north")


def test_endless_replays_leave_room_to_finish_the_game(phone):
    while phone.send("agree_replay").status_code == 200:
        phone.do("next_match")
    for side in ("south", "north"):
        phone.do("escape", side=side)
        phone.do("next_match")
    phone.do("escape", side="north")
    assert phone.view["winner"] == "north"


def test_players_of_one_name_are_told_apart():
    phone, _ = sit_down(board="table", opponent="Ana")
    assert phone.view["names"] == {"south": "Ana (south)", "north": "Ana (north)"}
    phone.do("escape", side="north")
    assert phone.log[0] == "Ana (north) got a blue ghost out. Ana (north) wins the match"


def test_an_unnamed_opponent_is_logged_as_a_side_and_shown_as_north():
    phone = open_table("ghosts", {"board": "table"}, name="Ana")
    phone.do("adjust", side="north", what="score", change=1)
    assert phone.document["undo"]["label"] == "North’s score +1"
    phone.do("escape", side="north")
    assert phone.log[:2] == [
        "North got a blue ghost out. North wins the game",
        "Ana corrected North’s score from 0 to 1",
    ]
    assert "North" not in str([entry.facts for entry in phone.position.recent])


def test_no_loss_is_added_to_a_match_that_is_over_and_no_win_to_a_game_that_is(phone):
    phone.do("escape", side="south")
    assert "match is over" in phone.refused("adjust", side="north", what="red", change=1).message
    phone.do("adjust", side="south", what="score", change=1)
    assert "game is over" in phone.refused("adjust", side="north", what="score", change=1).message
