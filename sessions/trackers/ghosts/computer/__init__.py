"""The computer opponent. It is given one side's view and a seed, and nothing else."""

from random import Random
from typing import Any

from sessions.engine import View

from ..board import OF_EACH_COLOUR, STARTING_SQUARES
from ..state import COMPUTERS_SIDE, MOST_MOVES, Level, Series
from .moves import choose_move


def is_due(series: Series) -> bool:
    match = series.match
    if not series.settings.computer or match.ending or series.winner:
        return False
    if not match.is_set_up:
        return COMPUTERS_SIDE not in match.blue
    return match.turn == COMPUTERS_SIDE or match.replay_offered_by is not None


def command_for(view: View, level: Level, seed: str) -> dict[str, Any]:
    """The same view and seed give the same command, so an undo cannot fish for a worse answer."""
    match_seed = f"{seed}/{len(view['finished'])}"
    if view["phase"] == "placing":
        homes = STARTING_SQUARES[view["side"]]
        return {"type": "place", "blue": Random(match_seed).sample(homes, OF_EACH_COLOUR)}
    if view["replay_offered_by"]:
        return {"type": "agree_replay"}
    if len(view["moves"]) >= MOST_MOVES:
        return {"type": "resign"}
    start, end = choose_move(view, level, match_seed)
    return {"type": "move", "from": start, "to": end}
