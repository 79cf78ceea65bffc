import json
from pathlib import Path
from random import Random

import pytest

from tests.memory import open_in_memory
from tests.safekeeping.tables import exported, imported, send_file
from tests.trackers.isle_of_cats.boats import sail

pytestmark = pytest.mark.django_db

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]
RELEASED = sorted((Path(__file__).parents[2] / "formats/0.1.0").glob("isle-of-cats-*.json"))


def today(seat, *fields):
    return tuple(map(seat.view["today"].get, fields))


def test_picks_go_round_past_those_who_passed_until_nothing_is_left():
    ana = sail(NAMES[:3], picks=True)
    turns = []
    for pick in ["take_cat", "pass", "take_kittens", "take_kittens", "pass", *["take_cat"] * 9]:
        turns.append(ana.view["today"]["turn"])
        ana.do(pick)
    assert turns == [0, 1, 2, 0, 2, *[0] * 9]
    assert today(ana, "over", "cats", "kitten_pairs", "next_first") == (True, 0, 0, 1)
    assert ana.log[0] == "Ana took the last cat, and the day is over"
    assert "The day is over" in ana.refused("pass").message
    ana.do("next_day")
    assert today(ana, "turn", "over", "cats", "kitten_pairs", "passed") == (1, False, 10, 2, [])


@pytest.mark.parametrize("players", range(2, 7))
def test_five_random_days_agree_with_a_queue_of_players(players):
    random, kittens = Random(players), players % 2 == 0
    settings = {"players": NAMES[:players], "kittens": kittens, "picks": True}
    table, order = open_in_memory("isle-of-cats", settings), list(range(players))
    for _ in range(5):
        queue = order.copy()
        left = ["take_cat"] * (4 * players - 2 * kittens) + ["take_kittens"] * 2 * kittens
        while queue and left:
            player = queue.pop(0)
            if random.random() < 0.15:
                table.do("pass", player=player)
            else:
                table.do(left.pop(random.randrange(len(left))), player=player)
                queue.append(player)
            assert today(table, "over", "cats") == (not (queue and left), left.count("take_cat"))
        table.do("next_day")
        order = [*order[1:], order[0]]
    assert table.view["phase"] == "scoring"


def test_a_pick_that_cannot_be_made_says_why():
    assert "does not follow every pick" in sail().refused("take_cat").message
    plain = sail(kittens=False, picks=True)
    assert "without kittens" in plain.refused("take_kittens").message
    assert "without kittens" in plain.refused("adjust", kitten_pairs=1).message
    ana = sail(picks=True)
    assert ana.refused("take_cat", player=1).message == "It is Ana’s pick."
    assert "above 2" in ana.refused("adjust", kitten_pairs=1).message
    assert ana.refused("correct_turn", player=2).status == 404
    ana.do("adjust", cats=-6)
    assert ana.refused("take_cat").message == "No cat is left today."
    ana.do("start_scoring")
    assert "time to score" in ana.refused("take_kittens").message


@pytest.mark.parametrize("alone", [False, True], ids=["in turn", "the last one in"])
def test_two_phones_that_tap_take_together_take_one_cat(alone):
    ana = sail(picks=True)
    ben = ana.join("Ben")
    if alone:
        ana.do("pass")
    seen = ana.document["version"]
    ana.do("take_cat", seen=seen)
    late = ben.refused("take_cat", seen=seen)
    assert late.status == 409 and "took a cat" in late.message
    assert today(ana, "cats") == (5,)


def test_a_wrong_count_turn_or_pass_is_corrected_and_the_day_goes_on():
    ana = sail(NAMES[:3], picks=True)
    ana.do("adjust", cats=-9, kitten_pairs=-2)
    ana.do("take_cat")
    ana.do("adjust", cats=2)
    assert ana.log[0] == "Ana corrected the cats left from 0 to 2"
    assert today(ana, "over", "turn") == (False, 1)
    for player in (1, 0, 2):
        ana.do("correct_pass", player=player, passed=True)
    assert today(ana, "over") == (True,)
    ana.do("correct_pass", player=0, passed=False)
    assert today(ana, "over", "turn") == (False, 0)
    ana.do("correct_turn", player=1)
    assert today(ana, "turn", "passed", "cats") == (1, [2], 2)


def test_undo_takes_back_a_pick_or_a_new_day_unless_somebody_has_picked_since():
    ana = sail(picks=True, secret_cards=True)
    ben = ana.join("Ben")
    ana.do("pass")
    before = ana.view["today"]
    ana.do("next_day")
    ben.do("keep_card", player=1, card=155)
    ana.do("undo")
    assert ana.view["today"] == before
    ben.do("take_cat")
    assert "Ben took a cat" in ana.refused("undo").message


def test_going_back_from_a_result_resumes_the_last_day_and_opens_the_pads_again():
    ana = sail(picks=True)
    assert "has not begun" in ana.refused("back_to_days").message
    assert "Back to the days" not in ana.page()
    ana.do("correct_day", day=5)
    ana.do("take_cat")
    before = ana.view["today"]
    ana.do("next_day")
    for player in (0, 1):
        ana.do("tally", player=player, families=[3 + player])
    assert "Back to the days" in ana.page()
    ana.do("back_to_days")
    assert (ana.view["today"], ana.call("GET", "/plays").json()["plays"]) == (before, [])
    ana.do("next_day")
    assert [(it["done"], it["score"]["total"]) for it in ana.view["players"]] == [
        (False, 8),
        (False, 11),
    ]


def test_the_options_are_off_until_chosen_and_a_rematch_keeps_them():
    ana = sail()
    assert not any(word in ana.page() for word in ("picks.css", "picks.js", "take_cat", "cards/"))
    for option in ("picks", "secret_cards"):
        ana.do("set_option", option=option, on=True)
    ana.do("start_scoring")
    for player in (0, 1):
        ana.do("tally", player=player, families=[])
    ana.do("rematch", rotate=True)
    assert (today(ana, "turn", "cats"), ana.view["secret_cards"]) == ((0, 6), True)
    assert "Ben’s pick" in ana.page("display/")


def test_a_file_carries_the_day():
    ana = sail(picks=True)
    for pick in ("take_kittens", "pass", "take_cat"):
        ana.do(pick)
    again = imported(exported(ana))
    assert (again.view, again.log) == (ana.view, ana.log)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"turn": 2}, "not in the game"),
        ({"passed": [1, 1]}, "only once"),
        ({"passed": [0]}, "who has passed"),
        ({"kitten_pairs": 1}, "without kittens"),
    ],
)
def test_a_file_with_an_impossible_day_is_refused(fault, cause):
    file = exported(sail(kittens=False, picks=True))
    file["state"]["today"] |= fault
    assert cause in send_file(file).json()["error"]["message"]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_game_opens_with_both_options_off_and_can_switch_them_on(path):
    old, host = json.loads(path.read_bytes())["state"], imported(path.read_bytes())
    view = host.view
    assert (view["day"], view["today"], view["secret_cards"]) == (old["day"], None, False)
    assert exported(host)["state"]["players"] == [it | {"hand": None} for it in old["players"]]
    host.do("correct_day", day=2)
    host.do("set_option", option="picks", on=True)
    host.do("take_cat", player=1)
    assert today(host, "cats") == (view["cats_per_day"] - 1,)
