import pytest

from sessions.trackers.ghosts import phones
from tests.cast import open_table
from tests.trackers.ghosts.duel import (
    ESCAPE,
    RAID,
    RAIDED,
    SOUTH_BLUE,
    SPARED,
    mirrored,
    play,
    set_up,
    sit_down,
    step,
    walk,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def duel():
    return set_up(*sit_down())


def test_each_side_sees_sixteen_ghosts_and_only_its_own_colours(duel):
    south, north = duel
    assert (south.view["side"], north.view["side"], north.view["turn"]) == (
        "south",
        "north",
        "south",
    )
    assert len(south.view["pieces"]) == 16
    assert south.view["pieces"]["b1"] == {"side": "south", "colour": "blue"}
    assert south.view["pieces"]["e2"] == {"side": "south", "colour": "red"}
    assert north.view["pieces"]["b1"] == {"side": "south", "colour": None}


@pytest.mark.parametrize(
    ("blue", "status", "cause"),
    [
        (["b1", "b2", "c1"], 422, "four different"),
        (["b1", "b1", "c1", "c2"], 422, "four different"),
        (["b1", "b2", "c1", "c2", "d1"], 422, "four different"),
        (["a1", "b2", "c1", "c2"], 422, "not on a1"),
        (RAIDED, 422, "not on b5"),
        (["b1", "b2", "c1", 4], 400, "blue.3"),
        ("b1", 400, "blue"),
    ],
)
def test_a_setup_is_four_of_ones_own_starting_squares(blue, status, cause):
    refused = sit_down()[0].refused("place", blue=blue)
    assert refused.status == status
    assert cause in refused.message


def test_a_setup_can_be_undone_until_the_first_move(duel):
    south, north = duel
    assert "already" in south.refused("place_at_random").message
    south.do("undo")
    assert "set up" in south.refused("move", **step("b2-b3")).message
    south.do("place_at_random")
    colours = [piece["colour"] for piece in south.view["pieces"].values()]
    assert (colours.count("blue"), colours.count("red")) == (4, 4)
    play(south, north, "b2-b3")
    assert north.refused("undo").status == 409


@pytest.mark.parametrize(
    ("before", "move", "status", "cause"),
    [
        ("", "b2-b4", 422, "one square"),
        ("", "b2-a3", 422, "one square"),
        ("", "b2-b2", 422, "one square"),
        ("", "b1-b2", 422, "your own ghosts"),
        ("", "b1-b0", 422, "off it"),
        ("", "b1-a1", 422, "its own goal posts"),
        ("", "a3-a4", 422, "No ghost"),
        ("", "b5-b4", 403, "not yours"),
        ("", "b2-up", 400, "to"),
        ("b2-b3", "b3-b4", 422, "Ben’s turn"),
        ("b2-a2 e5-f5", "a2-a1", 422, "its own goal posts"),
        (f"{walk(RAID[:5])} f5-e5", "b6-a6", 422, "straight"),
        ("e2-f2 b5-a5 f2-f3 a5-b5 f3-f4 b5-a5 f4-f5 a5-b5", "f5-f6", 422, "red ghost never"),
    ],
)
def test_a_move_against_the_rules_is_refused_with_the_rule(duel, before, move, status, cause):
    play(*duel, before)
    refused = duel[0].refused("move", **step(move))
    assert refused.status == status
    assert cause in refused.message


@pytest.mark.parametrize("mover", ["south", "north"])
@pytest.mark.parametrize(
    ("path", "their_blue", "how", "mover_wins"),
    [
        (ESCAPE, RAIDED, "escape", True),
        (RAID, RAIDED, "took_blue", True),
        (RAID, SPARED, "lost_red", False),
    ],
)
def test_each_way_of_winning_ends_the_match_and_reveals_all(
    mover, path, their_blue, how, mover_wins
):
    south, north = sit_down()
    if mover == "south":
        play(*set_up(south, north, SOUTH_BLUE, their_blue), walk(path))
    else:
        set_up(south, north, [*map(mirrored, their_blue)], [*map(mirrored, SOUTH_BLUE)])
        play(south, north, mirrored(walk(path, first="north")))
    winner = "south" if (mover == "south") == mover_wins else "north"
    for view in (south.view, north.view):
        assert (view["match_winner"], view["winner"], view["turn"]) == (winner, None, None)
        assert view["score"] == {"south": 0, "north": 0, winner: 1}
        assert view["finished"][0]["how"] == how
        assert all(piece["colour"] for piece in view["pieces"].values())
    assert "over" in south.refused("move", **step("d2-d3")).message
    assert "revealed" in (south if mover == "south" else north).refused("undo").message


def test_a_capture_shows_the_colour_to_both_and_cannot_be_undone(duel):
    south, north = duel
    play(south, north, walk(RAID[:4]))
    assert south.view["lost"] == {"south": {"blue": 0, "red": 0}, "north": {"blue": 1, "red": 0}}
    assert north.log[0] == south.log[0] == "Ana took a blue ghost on b5"
    assert "revealed a colour" in south.refused("undo").message


def test_a_quiet_move_can_be_undone_until_it_is_answered(duel):
    south, north = duel
    before = south.view
    play(south, north, "b2-b3")
    south.do("undo")
    assert south.view == before
    play(south, north, "b2-b3 b5-b4")
    assert south.refused("undo").status == 409


def test_only_the_player_on_turn_is_told_their_legal_moves(duel):
    south, north = duel
    moves = south.view["legal_moves"]
    assert (moves["b1"], moves["b2"], moves["c2"]) == ([], ["a2", "b3"], ["c3"])
    assert north.view["legal_moves"] == {}


@pytest.mark.parametrize(("best_of", "wins"), [(3, 2), (5, 3)])
def test_the_first_move_alternates_until_a_side_has_won_most_matches(best_of, wins):
    south, north = sit_down(best_of=best_of)
    for number in range(best_of):
        if number:
            north.do("next_match")
        set_up(south, north)
        assert south.view["turn"] == ["south", "north"][number % 2]
        assert "not over" in south.refused("next_match").message
        assert south.view["winner"] is None
        [north, south][number % 2].do("resign")
    assert (south.view["winner"], south.view["score"]) == (
        "south",
        {"south": wins, "north": wins - 1},
    )
    assert south.log[0] == "Ben resigned. Ana wins the game"
    assert "game is over" in south.refused("next_match").message
    south.do("rematch")
    assert (north.view["side"], north.view["first"], north.view["finished"]) == (
        "north",
        "north",
        [],
    )


def test_nobody_resigns_for_their_opponent(duel):
    assert duel[0].refused("resign", side="north").status == 403


def test_a_match_is_replayed_only_when_both_agree(duel):
    south, north = duel
    south.do("agree_replay")
    assert "already offered" in south.refused("agree_replay").message
    north.do("decline_replay")
    north.do("agree_replay")
    play(south, north, "b2-b3")
    south.do("agree_replay")
    assert south.view["phase"] == "playing"
    north.do("agree_replay")
    south.do("next_match")
    view = south.view
    assert (view["match"], view["first"], view["score"]) == (1, "south", {"south": 0, "north": 0})
    assert view["finished"][0]["moves"] == ["b2-b3"]


def test_a_match_at_its_longest_can_still_be_resigned(duel, monkeypatch):
    monkeypatch.setattr(phones, "MOST_MOVES", 2)
    play(*duel, "b2-b3 b5-b4")
    assert "resign" in duel[0].refused("move", **step("c2-c3")).message
    duel[0].do("resign")


def test_further_seats_watch_and_see_no_colour(duel):
    watcher = duel[0].join("Cy")
    assert watcher.view["side"] is None
    assert {piece["colour"] for piece in watcher.view["pieces"].values()} == {None}
    assert watcher.refused("move", **step("b2-b3")).status == 403
    assert watcher.refused("resign", side="south").status == 403
    assert "taken" in watcher.refused("take_side").message
    assert "on the board" in duel[1].refused("leave_side").message


def test_a_watcher_can_take_a_side_that_was_given_up():
    south, north = sit_down()
    watcher = south.join("Cy")
    north.do("leave_side")
    watcher.do("take_side")
    assert (north.view["side"], watcher.view["side"]) == (None, "north")


def test_a_removed_players_side_goes_to_the_next_to_join(duel):
    south, north = duel
    pieces = north.view["pieces"]
    south.do("remove_seat", seat=north.seat)
    assert "Waiting for a player" in south.page()
    view = south.join("Cy").view
    assert (view["side"], view["pieces"]) == ("north", pieces)


def test_each_kind_of_board_refuses_the_others_commands(duel):
    assert duel[0].refused("capture", side="north", colour="blue").status == 422
    assert duel[0].refused("escape", side="south").status == 422
    assert duel[0].refused("adjust", side="south", what="score", change=1).status == 422
    scorer = open_table("ghosts", {"board": "table"})
    assert scorer.refused("place", blue=SOUTH_BLUE).status == 422
