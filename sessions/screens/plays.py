"""Recorded plays as their pages show them, in a group and at a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sessions.engine.game import AnyGame
from sessions.engine.result import Result
from sessions.games import all_games
from sessions.models import PlayRecord
from sessions.screens.results import Sheet, sheet_of
from sessions.services import plays


@dataclass(frozen=True)
class Listed:
    play: PlayRecord
    game: AnyGame | None
    sheet: Sheet


def listed_plays(found: Iterable[PlayRecord]) -> list[Listed]:
    """Reads neither lines nor charts, which may be long."""
    games, listed = all_games(), []
    for play in found:
        players = [plays.standing_of(player) for player in play.players.all()]
        result = Result(play.headline, None, players=players, is_contest=play.is_contest)
        listed.append(Listed(play, games.get(play.game), sheet_of(result, games.get(play.game))))
    return listed


def play_context(play: PlayRecord) -> dict[str, Any]:
    result, game = plays.as_shown(play).result, all_games().get(play.game)
    return {"play": play, "day": play.day, "result": result, "sheet": sheet_of(result, game)}
