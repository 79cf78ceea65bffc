import pytest

from tests.cast import Player, call
from tests.safekeeping.tables import exported, imported, stranger
from tests.trackers.ghosts.duel import RAID, RAIDED, play, set_up, sit_down, walk

pytestmark = pytest.mark.django_db

# Like RAIDED, it has a blue ghost on b5, which is captured.
SWAPPED = ["b5", "d6", "e5", "e6"]


def resigned(north_blue=RAIDED):
    south, north = set_up(*sit_down(), north_blue=north_blue)
    play(south, north, walk(RAID[:4]))
    south.do("resign")
    return south, north


def colours_seen(player):
    return {piece["side"] for piece in player.view["pieces"].values() if piece["colour"]}


def test_a_resignation_is_taken_back_with_nothing_given_away():
    south, north = set_up(*sit_down())
    watcher, before = south.join("Cy"), south.view
    south.do("resign")
    assert north.view["score"] == {"south": 0, "north": 1}
    assert [colours_seen(it) for it in (south, north, watcher)] == [{"south"}, {"north"}, set()]
    assert south.view["finished"][0]["blue"] == {}
    south.do("undo")
    assert south.view == before


@pytest.mark.parametrize("command", ["show_colours", "next_match"])
@pytest.mark.parametrize("who", [0, 1], ids=["loser", "winner"])
def test_it_stands_for_good_once_either_side_has_seen_the_colours(command, who):
    players = resigned()
    players[who].do(command)
    assert players[0].view["finished"][0]["blue"]["north"] == RAIDED
    assert "revealed" in players[who].refused("undo").message
    players[0].refused("undo")


def test_it_stands_once_the_winner_has_left_the_side():
    south, north = resigned()
    north.do("leave_side")
    assert "Ben has acted" in south.refused("undo").message


def test_taking_back_the_games_last_resignation_takes_back_its_record():
    south, north = resigned()
    south.do("next_match")
    set_up(south, north)[0].do("resign")
    assert len(south.call("GET", "/plays").json()["plays"]) == 1
    south.do("undo")
    assert (south.view["winner"], south.call("GET", "/plays").json()["plays"]) == (None, [])


def test_colours_are_shown_only_after_a_resignation():
    south, _ = set_up(*sit_down())
    assert "not over" in south.refused("show_colours").message
    south.do("resign")
    south.do("show_colours")
    assert colours_seen(south) == {"south", "north"}
    assert "already" in south.refused("show_colours").message


def test_a_file_made_meanwhile_holds_no_hidden_colour_and_plays_on():
    one, another = (resigned(blue)[0].call("GET", "/export").json() for blue in (RAIDED, SWAPPED))
    assert one["state"] == another["state"]
    copy = Player(**call(None, "POST", "/api/v1/imports", one).json())
    assert copy.view["lost"]["north"] == {"blue": 1, "red": 0}
    assert "exported while" in copy.refused("show_colours").message
    copy.do("next_match")
    assert (copy.view["score"]["north"], copy.view["finished"][0]["blue"]) == (1, {})


def test_the_opponent_is_not_shown_the_files_made_up_colours_as_their_own():
    south, north = resigned()
    copy = imported(exported(south))
    ben = Player(**stranger(copy).call("POST", "/claims", {"seat": north.seat}).json())
    assert (colours_seen(copy), colours_seen(ben)) == ({"south"}, set())
    assert "Ana resigned" in ben.page()
