"""The view, which is the same for everyone."""

from typing_extensions import TypedDict

from sessions.engine import Party

from .points import plain
from .settings import PadCounter, Wins
from .sides import best_sides, is_lost, is_target_reached, leaders, player_ranks, sides_of
from .state import Pad


class PadPlayer(TypedDict):
    index: int
    name: str
    seat: int | None
    side: int
    total: float
    rank: int
    leads: bool


class PadSide(TypedDict):
    """A team, a player who is in none, or everyone if they play together."""

    team: int | None
    players: list[int]
    total: float
    leads: bool
    is_tied_first: bool


class PadRow(TypedDict):
    """`name` is null for a round, and each of `points` is null until it is written."""

    name: str | None
    points: list[float | None]


class PadCounterView(TypedDict):
    """`values` has one for each player, or the table's alone."""

    name: str
    per: str
    least: int
    most: int
    values: list[int]


class ScorePadView(TypedDict):
    title: str
    wins: Wins
    target: float | None
    target_reached: bool
    players: list[PadPlayer]
    sides: list[PadSide]
    rows: list[PadRow]
    most_rows: int
    counters: list[PadCounterView]
    finished: bool
    winners: list[int]
    rematches: int


def view_of(pad: Pad, party: Party) -> ScorePadView:
    settings, sides, places = pad.settings, sides_of(pad), player_ranks(pad)
    ahead, best = leaders(pad), best_sides(pad)
    seats = {seat.name.casefold(): seat.id for seat in party.players}
    side_of = {player: index for index, side in enumerate(sides) for player in side.players}
    is_won = pad.ending is not None and not is_lost(pad)
    return {
        "title": settings.title,
        "wins": settings.wins,
        "target": None if settings.target is None else plain(settings.target),
        "target_reached": is_target_reached(pad),
        "players": [
            {
                "index": index,
                "name": name,
                "seat": seats.get(name.casefold()),
                "side": side_of[index],
                "total": pad.columns[index].total,
                "rank": places[index],
                "leads": sides[side_of[index]] in ahead,
            }
            for index, name in enumerate(settings.players)
        ],
        "sides": [
            {
                "team": side.team,
                "players": side.players,
                "total": side.total,
                "leads": side in ahead,
                "is_tied_first": len(best) > 1 and side in best,
            }
            for side in sides
        ],
        "rows": [
            {"name": settings.rows[row] if settings.rows else None, "points": points}
            for row, points in enumerate(pad.rows)
        ],
        "most_rows": pad.most_rows,
        "counters": [_counter(pad, index, it) for index, it in enumerate(settings.counters)],
        "finished": pad.ending is not None,
        "winners": [index for index, place in enumerate(places) if is_won and place == 1],
        "rematches": pad.rematches,
    }


def _counter(pad: Pad, index: int, counter: PadCounter) -> PadCounterView:
    holders = [pad.counters] if counter.per == "table" else [it.counters for it in pad.columns]
    return {
        "name": counter.name,
        "per": counter.per,
        "least": counter.least,
        "most": counter.most,
        "values": [values[index] for values in holders],
    }
