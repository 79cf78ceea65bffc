import json

import pytest

from tests.cast import call, open_table
from tests.memory import open_in_memory

NAMES = ["Ana", "Ben", "Cy", "Di"]
LIFE = {"name": "Life", "start": 3, "most": 20}
HEALTH = {"name": "Health", "per": "table", "start": 10, "most": 10}


def pad(*rounds, opener=open_in_memory, **settings):
    players = NAMES[: len(rounds[0])] if rounds else NAMES
    host = opener("score-pad", {"title": "Skull", "players": players, "wins": "high"} | settings)
    for row, points in enumerate(rounds):
        for player, each in enumerate(points):
            host.do("score", player=player, row=row, points=each)
    return host


def finished(*rounds, **settings):
    host = pad(*rounds, **settings)
    host.do("finish")
    return host


def told(host, field):
    return [player[field] for player in host.document["outcome"]["players"]]


def totals(host):
    return [player["total"] for player in host.view["players"]]


def test_totals_are_exact_and_whole_ones_have_no_fraction():
    host = pad([0.5, -3, 9_999_999], [2.5, 0.5, 9_999_998.5], [0, -0.0, -0.5])
    assert json.dumps(totals(host)) == "[3, -2.5, 19999997]"


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (1 / 3, "whole and half points"),
        (0.25, "whole and half points"),
        (-1e-300, "whole and half points"),
        (10_000_000, "from −9,999,999 to 9,999,999"),
        (-1e300, "from −9,999,999 to 9,999,999"),
        (10**400, "number"),
        (float("nan"), "an ordinary number"),
        (float("inf"), "an ordinary number"),
        ("3", "a number"),
        (True, "a number"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_points_are_refused_with_the_cause(db, points, cause):
    refusal = pad(opener=open_table).refused("score", player=0, row=0, points=points)
    assert refusal.status == 400 and cause in refusal.message


def test_the_next_round_is_open_and_no_later_one():
    host = pad([1, 2])
    assert "Rows 0 to 1 are open" in host.refused("score", player=0, row=2, points=1).message
    assert host.refused("score", player=0, row=-1, points=1).status == 404
    assert "0 to 1" in host.refused("score", player=-1, row=0, points=1).message
    host.do("score", player=1, row=1, points=4)
    host.do("score", player=0, row=2, points=5)
    assert [row["points"] for row in host.view["rows"]] == [[1, 2], [None, 4], [5, None]]


def test_a_full_pad_says_so():
    host = pad(*[[1]] * 200)
    assert "full at 200 rounds" in host.refused("score", player=0, row=200, points=1).message


def test_named_rows_fill_in_any_order_and_there_are_no_others():
    host = pad(rows=["Birds", "Eggs"])
    host.do("score", player=0, row=1, points=4)
    assert host.refused("score", player=0, row=2, points=1).status == 404
    assert [(it["name"], it["points"][0]) for it in host.view["rows"]] == [
        ("Birds", None),
        ("Eggs", 4),
    ]


def test_a_cell_is_corrected_and_erased_and_the_log_says_so(db):
    host = pad([4], [2.5], opener=open_table)
    host.do("score", player=0, row=0, points=-1)
    host.do("score", player=0, row=1, points=None)
    assert totals(host) == [-1] and len(host.view["rows"]) == 1
    assert host.log[:3] == [
        "Round 2: Host erased Ana’s points",
        "Round 1: Host corrected Ana from 4 to -1",
        "Round 2: Ana scored 2.5",
    ]


def test_phones_write_side_by_side_and_never_over_what_they_have_not_seen():
    host = pad()
    ben = host.join("Ben")
    host.do("score", player=0, row=0, points=0, over=[])
    ben.do("score", player=1, row=0, points=7, over=[])
    refusal = ben.refused("score", player=0, row=0, points=6, over=[])
    assert refusal.status == 409 and "Ana already has 0" in refusal.message
    host.do("undo")
    assert host.view["rows"][0]["points"] == [None, 7, None, None]
    host.do("score", player=1, row=0, points=7, over=[])
    host.do("score", player=1, row=0, points=8, over=[7])
    assert totals(host) == [0, 8, 0, 0]


@pytest.mark.parametrize(("wins", "ranks"), [("high", [1, 3, 1, 4]), ("low", [3, 2, 3, 1])])
def test_the_best_total_wins_and_a_tie_shares_its_rank(wins, ranks):
    host = finished([5, 1, 2, -1], [0.5, 1, 3.5, 0], wins=wins)
    assert (told(host, "score"), told(host, "rank")) == ([5.5, 2, 5.5, -1], ranks)
    assert told(host, "winner") == [rank == 1 for rank in ranks]


def test_a_tie_break_counts_only_while_there_is_that_tie():
    host = finished([5, 5, 2])
    assert host.document["outcome"]["headline"] == "Ana and Ben share the win"
    assert "Cy is not tied" in host.refused("break_tie", player=2).message
    host.do("break_tie", player=1)
    assert told(host, "rank") == [2, 1, 3]
    host.do("score", player=2, row=0, points=6)
    assert told(host, "rank") == [2, 2, 1]
    assert "no tie" in host.refused("break_tie", player=2).message


def test_a_team_wins_by_its_sum():
    host = finished([4, 7, 4, 6], teams=[1, 2, 1, 0])
    assert host.document["outcome"]["headline"] == "Team 1 wins with 8"
    assert told(host, "role") == ["team-1", "team-2", "team-1", None]
    assert (told(host, "score"), told(host, "rank")) == ([8, 7, 8, 6], [1, 3, 1, 4])


@pytest.mark.parametrize(
    ("target", "outcome", "won"),
    [
        (None, None, True),
        (None, "lost", False),
        (7, None, True),
        (7.5, None, False),
        (8, "won", True),
        (7, "lost", False),
    ],
)
def test_players_together_all_win_or_all_lose(target, outcome, won):
    host = pad([3, 4], wins="together", target=target)
    host.do("finish", outcome=outcome)
    assert (told(host, "winner"), told(host, "rank")) == ([won, won], [1, 1])


@pytest.mark.parametrize(("target", "won"), [(None, True), (9, True), (10, False)])
def test_one_player_plays_against_the_target(target, won):
    assert told(finished([9], target=target), "winner") == [won]


def test_the_target_ends_nothing_and_anyone_can_play_on_after_a_finish():
    host = pad([10, 3], target=10)
    assert host.view["target_reached"] and host.document["outcome"] is None
    assert "points decide" in host.refused("finish", outcome="lost").message
    host.do("finish")
    assert "already over" in host.refused("finish").message
    host.join("Ben").do("reopen")
    assert host.document["outcome"] is None


def test_a_counter_stops_at_its_ends_and_scores_nothing():
    host = pad(counters=[LIFE, HEALTH])
    host.do("adjust", counter=0, player=1, change=-5)
    host.do("adjust", counter=1, change=-1)
    assert [it["values"] for it in host.view["counters"]] == [[3, 0, 3, 3], [9]]
    assert "Ben’s Life below 0" in host.refused("adjust", counter=0, player=1, change=-1).message
    assert "whose Life" in host.refused("adjust", counter=0, change=1).message
    assert "whole table" in host.refused("adjust", counter=1, player=0, change=1).message
    assert host.refused("adjust", counter=2, change=1).status == 404
    host.do("finish")
    host.do("break_tie", player=2)
    assert (told(host, "score"), told(host, "rank")) == ([None] * 4, [2, 2, 1, 2])
    host.do("rematch")
    assert [it["values"] for it in host.view["counters"]] == [[3] * 4, [10]]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"players": []}, "1 to 12"),
        ({"players": list("ABCDEFGHIJKLM")}, "1 to 12"),
        ({"wins": "most"}, "wins"),
        ({"target": 0}, "more than 0"),
        ({"teams": [1, 2]}, "for each player"),
        ({"teams": [1, 1, 1, 1]}, "same team"),
        ({"teams": [1, 2, 1, 2], "wins": "together"}, "no teams"),
        ({"counters": [LIFE | {"start": 21}]}, "Life must start between 0 and 20"),
        ({"counters": [LIFE | {"least": 20}]}, "below its most"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(db, settings, cause):
    body = {"game": "score-pad", "name": "Ana", "settings": {"players": NAMES} | settings}
    answer = call(None, "POST", "/api/v1/tables", body)
    assert answer.status_code in (400, 422) and cause in answer.json()["error"]["message"]
