"""From a view to a move, at each level."""

from random import Random
from typing import NamedTuple

from sessions.engine import View

from ..board import CORNERS
from ..state import Level
from .beliefs import beliefs_of
from .bitboard import BITS, TO_FAR_DOOR, TO_NEAR_DOOR
from .judgement import Temper
from .search import Search


class Skill(NamedTuple):
    # The moves of both sides that it looks ahead, and the positions that it may try.
    deepest: int
    nodes: int
    # The most that chance adds to a move's value.
    whim: float


SKILLS: dict[Level, Skill] = {"easy": Skill(1, 500, 0.22), "hard": Skill(9, 6000, 0.012)}
# While no ghost is this near to a door there is less to see, and it tries a share of the nodes.
NEAR, CALM_SHARE = 2, 0.25
# What it costs to move a ghost back to where it lately stood, for each time that it did.
REPEAT_COST, MOVES_REMEMBERED = 0.015, 24


def choose_move(view: View, level: Level, seed: str) -> tuple[str, str]:
    moves = [(start, end) for start, ends in view["legal_moves"].items() for end in ends]
    if escape := next((move for move in moves if move[1] in CORNERS), None):
        return escape
    bit, skill = BITS[view["side"]], SKILLS[level]
    blue, red = (
        sum(bit[square] for square in view["legal_moves"] if view["pieces"][square]["colour"] == it)
        for it in ("blue", "red")
    )
    temper = _temper(view, seed)
    beliefs = beliefs_of(view, temper.suspicion)
    by_step = {bit[start] | bit[end]: (start, end) for start, end in moves}
    lately = [bit[move[:2]] | bit[move[3:]] for move in view["moves"][-2:-MOVES_REMEMBERED:-2]]
    random = Random(f"{seed}/{len(view['moves'])}")
    bias = {it: skill.whim * random.random() - REPEAT_COST * lately.count(it) for it in by_step}
    nearest = min(
        *(TO_FAR_DOOR[bit[square]] for square in view["legal_moves"]),
        *(TO_NEAR_DOOR[square] for square in beliefs.ghost_on),
    )
    nodes = skill.nodes if nearest <= NEAR else round(skill.nodes * CALM_SHARE)
    search = Search(blue, red, beliefs, temper, nodes)
    return by_step[search.best_step(bias, skill.deepest)]


def _temper(view: View, seed: str) -> Temper:
    random = Random(f"{seed}/temper")
    has_blue_to_spare = view["lost"][view["side"]]["blue"] < 2
    return Temper(
        nerve=random.uniform(0.3, 1.0) * (1.0 if has_blue_to_spare else 0.4),
        decoy=random.uniform(0.4, 1.2),
        suspicion=random.uniform(0.0, 2.0),
        haste=min(1 + len(view["moves"]) / 60, 3),
    )
