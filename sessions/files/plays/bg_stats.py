"""The link that hands a play to the BG Stats app."""

# Not translated: it is the same in every language.

import json
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

from sessions.engine.days import noon
from sessions.engine.game import AnyGame
from sessions.engine.messages import english
from sessions.files.plays.building import lowest_wins
from sessions.files.plays.numbers import tidy
from sessions.games import all_games
from sessions.models import Participant, PlayRecord
from sessions.services.tokens import digest

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
SOURCE = "Gray City Companion"
# Web servers refuse an address of more than a few thousand bytes.
LONGEST_COMMENT = 400


def send_url(play: PlayRecord) -> str:
    """BG Stats remembers which of its games and players each of our ids is."""
    players, game = list(play.players.all()), all_games().get(play.game)
    data = {
        "sourceName": SOURCE,
        "sourcePlayId": play.uid,
        "playDate": sent_time(play, play.group.time_zone).isoformat(" "),
        "durationMin": play.minutes,
        "board": english(game.mode_names.get(play.mode, play.mode) if game else play.mode) or None,
        "comments": play.notes[:LONGEST_COMMENT] or None,
        # Its Android app refuses a play that lacks any of the true-or-false fields.
        "game": {
            "name": play.title,
            "sourceGameId": digest(play.title_key)[:16],
            "highestWins": not lowest_wins(players),
            "noPoints": all(player.score is None for player in players),
        },
        "players": [_player(player, game) for player in players],
    }
    text = json.dumps(_given(data), ensure_ascii=False, separators=(",", ":"))
    return ADDRESS + quote(text, safe="")


def sent_time(play: PlayRecord, time_zone: str) -> datetime:
    """By the table's clocks, since BG Stats files it as local time, though it asks for UTC."""
    local = play.ended_at.astimezone(ZoneInfo(time_zone) if time_zone else UTC)
    at = local.time().replace(microsecond=0) if play.has_time else noon(play.day).time()
    return datetime.combine(play.day, at)


def _player(player: Participant, game: AnyGame | None) -> dict[str, Any]:
    names = game.role_names if game else {}
    role = english(names.get(player.role, player.role.replace("-", " ").capitalize()))
    number = player.place + 1
    return _given(
        {
            "name": player.shown_name or f"Player {number}",
            "sourcePlayerId": player.person.uid if player.person else f"anonymous-{number}",
            "startPlayer": False,
            "winner": player.winner,
            "rank": player.rank,
            "score": None if player.score is None else tidy(player.score),
            "role": role or None,
        }
    )


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
