"""How the computer plays. In a drawing its ghosts are B and R, and the opponent's are x."""

from random import Random

import pytest

from benchmarks import ghosts_matches, ghosts_players
from sessions.engine.computer import due_turn, step_of
from sessions.engine.steps import Context
from sessions.trackers.ghosts.board import FILES, RANKS
from sessions.trackers.ghosts.computer import command_for
from sessions.trackers.ghosts.computer.beliefs import GHOSTS, SETUPS, Beliefs, beliefs_of
from sessions.trackers.ghosts.computer.bitboard import BITS, steps_of
from sessions.trackers.ghosts.computer.judgement import Temper
from sessions.trackers.ghosts.computer.search import Search
from tests.memory import open_in_memory
from tests.trackers.ghosts.duel import SOUTH_BLUE, play, set_up, step

BIT = BITS["north"]


def move_in(drawing, *, their_blue):
    """It plays down the page. `their_blue` of the x are blue, and any of them may be."""
    marks = dict(zip((f + r for r in RANKS[::-1] for f in FILES), drawing.split(), strict=True))
    blue, red, theirs = ([BIT[at] for at in marks if marks[at] == mark] for mark in "BRx")
    ghost_on = dict(zip(theirs, GHOSTS, strict=False))
    left = sum(ghost_on.values())
    setups = {setup & left for setup in SETUPS if (setup & left).bit_count() == their_blue}
    beliefs = Beliefs(ghost_on, dict.fromkeys(setups, 1 / len(setups)))
    search = Search(
        sum(blue), sum(red), beliefs, Temper(nerve=0.5, decoy=1, suspicion=0, haste=1), nodes=3000
    )
    best = search.best_step(dict.fromkeys(steps_of(sum(blue + red)), 0.0), deepest=9)
    return "-".join(
        sorted((at for at in marks if BIT[at] & best), key=lambda at: marks[at] in ".x")
    )


def test_it_takes_a_ghost_that_stands_at_a_goal_post():
    board = """
        . . B . . .
        x R . . R .
        . . . . . .
        . . . B . .
        . x . . x .
        . . x . . .
    """
    assert move_in(board, their_blue=2) == "b5-a5"


def test_it_runs_for_a_goal_post_that_no_guard_can_reach():
    board = """
        . . . . . .
        . R . . R B
        . . . . . .
        . B . . . .
        . . . . x x
        . . . . x .
    """
    assert move_in(board, their_blue=2) in ("b3-a3", "b3-b2")


def test_it_sends_a_guard_while_there_is_time():
    board = """
        . . . . . .
        . . . R R .
        . . . . . B
        x . . . . .
        . . . . x x
        . . . . x .
    """
    assert move_in(board, their_blue=2) == "d5-c5"


def test_it_leaves_alone_a_ghost_that_may_be_the_last_red():
    board = """
        . . . . B .
        . R . . B .
        . . R . . .
        . . x . . .
        . x . . x .
        . . . . . .
    """
    assert move_in(board, their_blue=2) != "c4-c3"


def test_it_saves_its_last_blue_ghost():
    board = """
        . . . . . .
        . R . . R .
        . . B . . .
        . . x . . .
        . x . . x .
        . . . . . .
    """
    assert move_in(board, their_blue=2).startswith("c4")


def chances_after(moves, south=None, north=None):
    """The chance that each of south's ghosts is blue, to north."""
    south = south or open_in_memory("ghosts")
    north = north or south.join("Ben")
    play(*set_up(south, north), moves)
    view = north.view
    beliefs = beliefs_of(view)
    return {at: beliefs.chance_of_blue(BIT[at]) for at in BIT if BIT[at] in beliefs.ghost_on}


def test_a_ghost_that_flees_looks_blue_and_one_that_offers_itself_looks_red():
    assert chances_after("d2-d3 c5-c4")["b1"] == pytest.approx(0.5, abs=0.02)
    assert chances_after("c2-c3 c5-c4 c3-c2")["c2"] > 0.53
    assert chances_after("b2-a2 c5-c4 c2-c3 e5-f5 a2-b2 f5-e5 b2-a2")["c3"] < 0.47


def test_a_ghost_that_stays_at_a_goal_post_is_red():
    moves = "e2-f2 b5-a5 f2-f3 a5-b5 f3-f4 b5-a5 f4-f5 a5-b5"
    assert chances_after(moves)["f5"] > 0.5
    assert chances_after(f"{moves} b2-b3")["f5"] < 0.01


def test_it_does_not_always_take_the_ghost_at_a_goal_post_for_blue_when_one_red_is_left():
    south = open_in_memory("ghosts")
    north = south.join("Ben")
    set_up(south, north, south_blue=["b1", "c1", "d1", "e1"])
    play(south, north, "c2-c3 c5-c4 b2-a2 c4-c3 d2-d3 d5-d4 a2-a3 d4-d3 e2-e3 e5-e4 a3-a4 e4-e3")
    play(south, north, "a4-a5")
    answers = {command_for(north.view, "easy", str(seed))["to"] for seed in range(12)}
    assert {"a5"} < answers


def test_it_learns_from_earlier_matches_that_this_opponent_runs_with_red():
    south = open_in_memory("ghosts")
    north = south.join("Ben")
    run = "e2-f2 b5-a5 f2-f3 a5-b5 f3-f4 b5-a5 d2-d3 a5-b5 d3-e3 b5-a5 e3-f3"
    seen = []
    for _ in range(3):
        seen.append(chances_after(run, south, north)["f4"])
        for player in (south, north):
            player.do("agree_replay")
        south.do("next_match")
    assert seen[0] > 0.5 > seen[2]


def commands_against(level, south_blue):
    """What it sends while south walks to and fro, until a capture shows one of south's colours."""
    south, sent = open_in_memory("ghosts", {"computer": level}), []
    table, random = south.table, Random(1)
    south.do("place", blue=south_blue)
    while not any(south.view["lost"]["south"].values()) and not south.view["match_winner"]:
        if turn := due_turn(table.position, "salt"):
            sent.append((turn, turn.think()))
            table.position = step_of(table.position, sent[-1][1], Context(None, random)).position
        else:
            moves = [f"{at}-{to}" for at, ends in south.view["legal_moves"].items() for to in ends]
            south.do("move", **step(random.choice([it for it in moves if it[-1] in "12"])))
    return sent


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_swapping_hidden_colours_changes_nothing_that_it_is_told_or_does(level):
    one = commands_against(level, SOUTH_BLUE)
    assert len(one) > 4
    assert one == commands_against(level, ["d1", "d2", "e1", "e2"])


def leaders(entrant):
    """For each match, the colour of its first ghost to cross the middle of the board."""
    first = {}

    def watched(seed):
        player = entrant(seed)

        def move(view):
            start, end = player(view)
            if end[1] == "3":
                first.setdefault(seed, view["pieces"][start]["colour"])
            return start, end

        return move

    assert ghosts_matches.play(watched, ghosts_players.at_random, 6, "test").won == 6
    return list(first.values())


def test_it_bluffs_by_leading_with_either_colour():
    assert set(leaders(ghosts_players.blue_rusher)) == {"blue"}
    assert set(leaders(ghosts_players.computer("hard"))) == {"blue", "red"}


def test_the_hard_one_stops_a_rusher_whoever_starts():
    hard = ghosts_players.computer("hard")
    assert ghosts_matches.play(hard, ghosts_players.blue_rusher, 2, "test").won == 2
