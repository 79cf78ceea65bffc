import pytest

from tests.trackers.isle_of_cats.boats import sail, score

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return sail()


@pytest.fixture
def ben(ana):
    return ana.join("Ben")


def finish(seat, *pads):
    seat.do("start_scoring")
    for player, pad in enumerate(pads):
        seat.do("tally", player=player, **pad)


@pytest.mark.parametrize(("size", "points"), [(3, 8), (4, 11), (5, 15), (6, 20), (12, 50)])
def test_a_family_scores_by_its_size(ana, size, points):
    ana.do("tally", player=0, families=[size])
    assert score(ana)["families"] == points


def test_a_tally_shows_at_once_on_any_day_and_replaces_the_last(ana):
    for _ in range(5):
        ana.do("tally", player=1, families=[3, 6], friendships=2, rats=7, rooms=3, cards=[9, 4])
        lines = {"families": 28, "friendships": 10, "rats": -7, "rooms": -15, "cards": 13}
        assert score(ana, 1) == lines | {"total": 29}
        ana.do("tally", player=1, families=[4])
        assert score(ana, 1)["total"] == 11
        ana.do("next_day")
    assert score(ana, 0)["total"] == 0


@pytest.mark.parametrize(
    ("fault", "status", "cause"),
    [
        ({"families": [2]}, 422, "at least 3"),
        ({"families": [150, 150]}, 422, "more cats"),
        ({"families": "3"}, 400, "families"),
        ({"rats": -1}, 422, "0 to 19 rats"),
        ({"rats": 20}, 422, "0 to 19 rats"),
        ({"rooms": 8}, 422, "0 to 7 rooms"),
        ({"friendships": 5}, 422, "0 to 4 friendships"),
        ({"cards": [10**30]}, 400, "cards"),
        ({"player": 2}, 404, "no player 2"),
        ({"player": -1}, 404, "no player -1"),
    ],
)
def test_an_impossible_tally_is_refused_with_its_cause(ana, fault, status, cause):
    refusal = ana.refused("tally", **{"player": 0, "families": []} | fault)
    assert refusal.status == status
    assert cause in refusal.message


def test_there_are_no_friendships_without_beasts():
    ana = sail(beasts=False)
    assert "without beasts" in ana.refused("tally", player=0, families=[], friendships=1).message


def test_the_cards_that_need_no_boat_follow_the_pads(ana):
    ana.do("tally", player=0, families=[3, 5, 4], rats=4, rooms=2)
    for card, points in {154: 0, 165: 10, 166: 8, 167: 10, 168: 8}.items():
        ana.do("add_card", player=0, card=card)
        assert score(ana)["cards"] == points
        ana.do("remove_card", player=0, card=card)
    ana.do("add_card", player=0, card=154)
    ana.do("add_card", player=0, card=165)
    ana.do("count", player=0, line="rats", number=0)
    ana.do("add_family", player=1, size=5)
    assert score(ana)["cards"] == 20
    ana.do("add_family", player=1, size=6)
    assert score(ana)["cards"] == 10


def test_a_player_scores_two_different_cards(ana):
    ana.do("add_card", player=0, card=166)
    assert "only once" in ana.refused("add_card", player=0, card=166).message
    assert "give its points" in ana.refused("add_card", player=0, card=151).message
    assert "number or its points" in ana.refused("add_card", player=0).message
    ana.do("add_card", player=0, points=7)
    assert "keeps 2" in ana.refused("add_card", player=0, points=1).message


@pytest.mark.parametrize("line", ["families", "friendships", "rats", "rooms", "cards"])
def test_every_line_can_be_overridden_and_worked_out_again(ana, line):
    ana.do("tally", player=0, families=[3], friendships=1, rats=1, rooms=1, cards=[1])
    counted = score(ana)
    ana.do("correct_line", player=0, line=line, points=0)
    assert score(ana) == counted | {line: 0, "total": counted["total"] - counted[line]}
    ana.do("correct_line", player=0, line=line)
    assert score(ana) == counted


@pytest.mark.parametrize(
    ("line", "points", "card", "scores"),
    [("rats", 0, 154, 10), ("rats", -4, 166, 8), ("rooms", -10, 167, 10), ("rooms", -99, 167, 0)],
)
def test_points_written_in_without_a_count_still_score_cards(ana, line, points, card, scores):
    ana.do("correct_line", player=0, line=line, points=points)
    ana.do("add_card", player=0, card=card)
    assert score(ana)["cards"] == scores


def test_rooms_written_in_without_a_count_still_break_a_tie(ana):
    ana.do("tally", player=0, families=[5], rooms=3)
    ana.do("correct_line", player=1, line="rooms", points=0)
    assert [player["score"]["total"] for player in ana.view["players"]] == [0, 0]
    assert [player["place"] for player in ana.view["players"]] == [2, 1]


def test_rats_cannot_be_made_to_earn_points(ana):
    assert "0 or less" in ana.refused("correct_line", player=0, line="rats", points=3).message


def test_two_phones_on_one_pad_both_count_and_only_one_rubs_out_the_last_family(ana, ben):
    seen = ana.document["version"]
    for seat in (ana, ben):
        seat.do("add_family", player=0, size=4, seen=seen)
    assert score(ana)["families"] == 22
    ana.do("remove_family", player=0, size=4)
    seen = ana.document["version"]
    ana.do("remove_family", player=0, size=4, seen=seen)
    late = ben.refused("remove_family", player=0, size=4, seen=seen)
    assert late.status == 409
    assert "Ana got there first" in late.message


def test_a_count_never_overwrites_one_that_the_phone_had_not_seen(ana, ben):
    ana.do("count", player=0, line="rats", number=5, over=[])
    ana.do("count", player=0, line="rats", number=6, over=[])
    ben.do("count", player=0, line="rooms", number=2, over=[])
    late = ben.refused("count", player=0, line="rats", number=9, over=[])
    assert late.status == 409
    assert "6 rats" in late.message
    ben.do("count", player=0, line="rats", number=9, over=[6])
    assert score(ana)["total"] == -19


def test_players_undo_side_by_side(ana, ben):
    ana.do("add_family", player=0, size=3)
    ben.do("add_family", player=1, size=4)
    ben.do("count", player=0, line="rats", number=2)
    ben.do("next_day")
    ana.do("undo")
    assert (score(ana, 0)["total"], score(ana, 1)["total"], ana.view["day"]) == (-2, 11, 2)


def test_a_number_from_five_actions_ago_is_corrected_and_the_later_ones_stand(ana):
    ana.do("count", player=0, line="rats", number=9)
    for size in (3, 3, 4, 5):
        ana.do("add_family", player=0, size=size)
    ana.do("count", player=0, line="rooms", number=1)
    ana.do("count", player=0, line="rats", number=6)
    assert score(ana)["total"] == 42 - 5 - 6
    assert ana.log[0] == "Ana has 6 rats, corrected from 9"


def test_a_pad_is_not_handed_in_with_a_line_forgotten(ana):
    ana.do("count", player=0, line="rats", number=0)
    assert "friendships and rooms" in ana.refused("hand_in", player=0).message


def test_the_tap_that_ends_the_game_counts_once_when_doubled_retried_undone_and_made_again(ana):
    ana.do("tally", player=0, families=[3])
    for line in ("friendships", "rats", "rooms"):
        ana.do("count", player=1, line=line, number=1)
    for _ in range(2):
        ana.do("hand_in", player=1, id="last")
    assert ana.refused("hand_in", player=1).status == 422
    assert ana.view["winners"] == [0]
    ana.do("undo")
    assert ana.view["winners"] == []
    ana.do("hand_in", player=1)
    seen = ana.document["version"]
    ana.do("rematch")
    assert ana.refused("add_family", player=0, size=3, seen=seen).status == 409
    past = [game.headline for game in ana.position.party.past_games.values()]
    assert past == ["Ana wins with 8 points"]
    assert (ana.view["day"], ana.view["beasts"], score(ana)["total"]) == (1, True, 0)


def test_a_tie_goes_to_the_most_filled_rooms():
    ana = sail(["Ana", "Ben", "Cy"])
    finish(ana, {"families": [5], "rooms": 1}, {"families": [5], "rats": 5}, {"families": [3]})
    assert [player["place"] for player in ana.view["players"]] == [2, 1, 3]
    assert "Ben wins with 10 points" in ana.page()
    assert "ahead with 7 filled rooms" in ana.page()


def test_a_tie_on_rooms_too_is_shared():
    ana = sail(["Ana", "Ben", "Cy"])
    finish(ana, {"families": [4]}, {"families": [3]}, {"families": [4]})
    assert [player["place"] for player in ana.view["players"]] == [1, 3, 1]
    assert "Ana and Cy share the win" in ana.page()


def test_each_phone_is_offered_its_own_pad_and_then_those_of_players_without_one():
    ana = sail(["Ana", "Ben", "Cy"])
    ben = ana.join("ben")
    ana.do("start_scoring")
    assert 'id="pad-0"' in ana.page()
    assert 'id="pad-1"' in ben.page()
    ana.do("tally", player=0, families=[])
    assert 'id="pad-2"' in ana.page()
    ana.do("tally", player=2, families=[])
    assert 'id="ranking"' in ana.page()
