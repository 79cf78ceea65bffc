"""The players of the Ghosts benchmark. Each gets one side's view, and gives a move."""

from collections.abc import Callable
from random import Random

from sessions.engine import View
from sessions.trackers.ghosts.board import CORNERS, GOAL_POSTS, NEIGHBOURS
from sessions.trackers.ghosts.computer import command_for
from sessions.trackers.ghosts.state import Level

Move = tuple[str, str]
Player = Callable[[View], Move]
# Makes a player for one match, from a seed.
Entrant = Callable[[str], Player]


def computer(level: Level) -> Entrant:
    def for_match(seed: str) -> Player:
        def play(view: View) -> Move:
            command = command_for(view, level, seed)
            return command["from"], command["to"]

        return play

    return for_match


def at_random(seed: str) -> Player:
    random = Random(seed)
    return lambda view: random.choice(_legal(view))


def blue_rusher(seed: str) -> Player:
    """Takes the step that leaves a blue ghost nearest to a goal post, capturing what is there."""
    random = Random(seed)

    def play(view: View) -> Move:
        blue = [it for it in _advances(view) if view["pieces"][it[0]]["colour"] == "blue"]
        return _nearest(view, blue, random) if blue else random.choice(_legal(view))

    return play


def any_rusher(seed: str) -> Player:
    """Rushes a ghost drawn at random, and another once that is captured or can get no nearer."""
    random, runner = Random(seed), ""

    def play(view: View) -> Move:
        nonlocal runner
        advances = _advances(view)
        if not advances:
            return random.choice(_legal(view))
        able = sorted({start for start, _ in advances})
        if runner not in able:
            runner = random.choice(able)
        start, runner = _nearest(view, [it for it in advances if it[0] == runner], random)
        return start, runner

    return play


def _legal(view: View) -> list[Move]:
    return [(start, end) for start, ends in view["legal_moves"].items() for end in ends]


def _advances(view: View) -> list[Move]:
    """The moves towards a goal post. With three reds taken, it captures only if it must."""
    steps = _STEPS_TO_GOAL[view["side"]]
    moves = [(start, end) for start, end in _legal(view) if steps[end] < steps[start]]
    is_wary = any(lost["red"] == 3 for side, lost in view["lost"].items() if side != view["side"])
    return [it for it in moves if not (is_wary and it[1] in view["pieces"])] or moves


def _nearest(view: View, moves: list[Move], random: Random) -> Move:
    steps = _STEPS_TO_GOAL[view["side"]]
    return min(moves, key=lambda move: (steps[move[1]], random.random()))


def _steps_to(goal_posts: dict[str, str]) -> dict[str, int]:
    steps = dict.fromkeys(goal_posts, 0) | dict.fromkeys(goal_posts.values(), 1)
    queue = list(goal_posts.values())
    for square in queue:
        for each in NEIGHBOURS[square]:
            if each not in steps and each not in CORNERS:
                steps[each] = steps[square] + 1
                queue.append(each)
    return steps


_STEPS_TO_GOAL = {side: _steps_to(goal_posts) for side, goal_posts in GOAL_POSTS.items()}
