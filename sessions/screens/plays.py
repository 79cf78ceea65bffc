"""Recorded plays as their pages show them, in a group and at a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from sessions.engine.game import AnyGame
from sessions.engine.result import Result
from sessions.games import all_games
from sessions.models import PlayRecord
from sessions.screens.results import Sheet, sheet_of
from sessions.services import plays
from sessions.services.todays_names import with_todays_names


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
        headline = with_todays_names(play.headline, play)
        result = Result(headline, None, players=players, mode=play.mode, is_contest=play.is_contest)
        listed.append(Listed(play, games.get(play.game), sheet_of(result, games.get(play.game))))
    return listed


def play_context(play: PlayRecord) -> dict[str, Any]:
    result, game = plays.as_shown(play).result, all_games().get(play.game)
    headline, detail = (with_todays_names(it, play) for it in (result.headline, result.detail))
    result = replace(result, headline=headline, detail=detail)
    return {"play": play, "day": play.day, "result": result, "sheet": sheet_of(result, game)}
