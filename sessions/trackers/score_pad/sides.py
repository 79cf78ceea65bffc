"""Who is ahead. A side is a team, a player who is in none, or everyone if they play together."""

from dataclasses import dataclass

from sessions.engine import msg, ranks

from .points import plain
from .settings import MOST_TEAMS
from .state import Pad

TEAM_NAMES = {team: msg("Team {number}", number=team) for team in range(1, MOST_TEAMS + 1)}


@dataclass(frozen=True)
class Side:
    name: str
    players: list[int]
    total: float
    team: int | None = None


def sides_of(pad: Pad) -> list[Side]:
    def side(name: str, players: list[int], team: int | None = None) -> Side:
        return Side(name, players, plain(sum(pad.columns[it].total for it in players)), team)

    names = pad.settings.players
    if pad.settings.wins == "together":
        # Translators: Names all the players, who play as one side.
        return [side(msg("Together"), list(range(len(names))))]
    teams = pad.settings.teams if any(pad.settings.teams) else [0] * len(names)
    return [
        side(TEAM_NAMES[team], [player for player, it in enumerate(teams) if it == team], team)
        for team in sorted(set(teams) - {0})
    ] + [side(names[player], [player]) for player, team in enumerate(teams) if not team]


def _merit(pad: Pad, side: Side) -> float:
    return -side.total if pad.settings.wins == "low" else side.total


def best_sides(pad: Pad) -> list[Side]:
    """By points alone."""
    sides = sides_of(pad)
    best = max(_merit(pad, side) for side in sides)
    return [side for side in sides if _merit(pad, side) == best]


def leaders(pad: Pad) -> list[Side]:
    """Nobody leads while all are level."""
    best = best_sides(pad)
    return best if len(best) < len(sides_of(pad)) else []


def tie_winner(pad: Pad) -> Side | None:
    best, chosen = best_sides(pad), pad.ending.tie_winner if pad.ending else None
    return next((side for side in best if chosen in side.players and len(best) > 1), None)


def player_ranks(pad: Pad) -> list[int]:
    """A team's players share its rank, and two winners put the next team third."""
    favoured = tie_winner(pad)
    merits = {
        player: (_merit(pad, side), side == favoured)
        for side in sides_of(pad)
        for player in side.players
    }
    return ranks([merits[player] for player in sorted(merits)])


def is_target_reached(pad: Pad) -> bool:
    target = pad.settings.target
    return target is not None and any(side.total >= target for side in sides_of(pad))


def is_lost(pad: Pad) -> bool:
    """Only those with no opponent can all lose."""
    if pad.ending and pad.ending.outcome:
        return pad.ending.outcome == "lost"
    has_goal = pad.settings.target is not None and pad.settings.wins != "low"
    return has_goal and len(sides_of(pad)) == 1 and not is_target_reached(pad)
