"""A result as it is shown: the ranking, then the scores line by line in the same order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import capfirst

from sessions.engine.direction import in_order, isolate
from sessions.engine.game import AnyGame
from sessions.engine.messages import listed, msg, plural
from sessions.engine.result import Result, Standing, as_points
from sessions.games import all_games


@dataclass(frozen=True)
class Row:
    # In seating order, from 0.
    place: int
    # None where all share one rank, as in a cooperative game.
    rank: int | None
    name: str
    role: str
    score: str
    winner: bool


@dataclass(frozen=True)
class Sheet:
    title: str
    mode: str
    headline: str
    rows: list[Row]
    lines: list[tuple[str, list[str]]]

    @property
    def has_scores(self) -> bool:
        return any(row.score for row in self.rows)

    def for_picture(self) -> dict[str, Any]:
        """What static/js/result-drawing.js draws."""
        return {
            "title": str(self.title),
            "mode": str(self.mode),
            "headline": in_order(self.headline),
            "rows": [
                vars(row) | {"name": isolate(row.name), "role": str(row.role)} for row in self.rows
            ],
        }


def sheet_of(result: Result, game: AnyGame | None) -> Sheet:
    is_ranked = result.is_contest and len({player.rank for player in result.players}) > 1
    has_roles = not game or result.mode not in game.modes_without_roles
    rows = [
        Row(
            place=place,
            rank=player.rank if is_ranked else None,
            name=name_of(player, place, game),
            role=role_name(player.role, game) if player.name and has_roles else "",
            score=as_points(player.score),
            winner=player.winner,
        )
        for place, player in sorted(enumerate(result.players), key=lambda each: each[1].rank)
    ]
    lines = [
        (line.label, [as_points(line.points[row.place]) for row in rows])
        for line in result.lines
        if rows and len(line.points) == len(rows)
    ]
    title = game_title(result.title) or (game.title if game else "")
    headline = result.headline or _who_won(rows, is_contest=result.is_contest)
    return Sheet(title, mode_name(result.mode, game), headline, rows, lines)


def game_title(title: str) -> str:
    """A play keeps its title in English. If it is one of our games', it is shown as that is."""
    return next((game.title for game in all_games().values() if game.title == title), title)


def name_of(player: Standing, place: int, game: AnyGame | None) -> str:
    return player.name or role_name(player.role, game) or msg("Player {number}", number=place + 1)


def role_name(role: str | None, game: AnyGame | None) -> str:
    known = game.role_names if game else {}
    return known.get(role or "") or capfirst(role or "")


def mode_name(mode: str, game: AnyGame | None) -> str:
    return (game.mode_names if game else {}).get(mode) or capfirst(mode)


def _who_won(rows: Sequence[Row], *, is_contest: bool) -> str:
    """For a play that was entered or imported, which has no headline of its own."""
    winners = [row.name for row in rows if row.winner]
    if not rows or not is_contest:
        return ""
    if not winners:
        return msg("Nobody won")
    if len(winners) == len(rows) > 1:
        return msg("Everybody won")
    return plural("{names} won", "{names} won", len(winners), names=listed(winners))
