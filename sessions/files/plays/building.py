"""From what a file says of a play to `PlayData`, filling in what it leaves out."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from sessions.engine.cleaning import as_typed, one_line
from sessions.engine.data import NAME_LENGTH
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.party import name_key
from sessions.engine.plays import MOST_PLAYERS, PlayData
from sessions.engine.refusals import Malformed
from sessions.engine.result import ranks
from sessions.files.fitting import fit
from sessions.games import all_games


@dataclass
class Player:
    """None is for what the file does not say."""

    name: str
    role: str = ""
    score: float | None = None
    rank: int | None = None
    winner: bool | None = None


@lru_cache(maxsize=4096)
def as_name(text: str) -> str:
    name = one_line(as_typed(text))
    return name if len(name) <= NAME_LENGTH else f"{name[: NAME_LENGTH - 1]}…"


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W_]+", bare))


def _game_called(title: str) -> AnyGame | None:
    def main_words(text: str) -> list[str]:
        return [word for word in words_of(text) if word not in ("the", "and")]

    wanted = main_words(title)
    games = all_games().values()
    return next((it for it in games if wanted in (main_words(it.title), main_words(it.slug))), None)


def _slug_for(text: str, names: Mapping[str, str]) -> str | None:
    return next((slug for slug, name in names.items() if name_key(name) == name_key(text)), None)


def _role(text: str, game: AnyGame | None) -> str | None:
    """A role is a slug, so one that has no Latin letters or digits is lost."""
    if not text or re.fullmatch("[a-z0-9][a-z0-9_-]*", text):
        return text[:NAME_LENGTH] or None
    slug = "-".join(word for word in words_of(text) if word.isascii())[:NAME_LENGTH]
    return (game and _slug_for(text, game.role_names)) or slug or None


def moment(day: date, at: time | None, time_zone: str) -> datetime:
    if at is None:
        return datetime.combine(day, time(12), UTC)
    zone = at.tzinfo or (ZoneInfo(time_zone) if time_zone else UTC)
    return datetime.combine(day, at, zone)


def lowest_wins(players: Sequence[Any]) -> bool:
    """Whether every winner scored less than every loser."""
    won = [it.score for it in players if it.score is not None and it.winner]
    lost = [it.score for it in players if it.score is not None and not it.winner]
    return bool(won and lost and max(won) < min(lost))


def check_size(players: Sequence[Player]) -> None:
    if len(players) > MOST_PLAYERS:
        raise Malformed(msg("A play can have up to {most} players.", most=MOST_PLAYERS))


def rank(players: Sequence[Player], *, is_low: bool = False) -> None:
    """Gives everybody a rank, from the ranks, winners and scores that are known."""
    check_size(players)
    sign = -1 if is_low or lowest_wins(players) else 1

    def merit(player: Player) -> tuple[float, ...]:
        by_score = () if player.score is None else (sign * player.score,)
        if player.rank:
            return (player.rank == 1 or bool(player.winner), 1, -player.rank)
        return (bool(player.winner), 0, *by_score)

    for player, place in zip(players, ranks(list(map(merit, players))), strict=True):
        player.rank = place


def play_data(title: str, players: Sequence[Player], mode: str, **fields: Any) -> PlayData:
    """The players must have their ranks. A title of one of our games makes it a play of that."""
    game = all_games().get(fields.get("game", ""))
    if "game" not in fields and (game := _game_called(title)):
        fields["game"], title = game.slug, game.title
    standings = [
        vars(it) | {"role": _role(it.role, game), "winner": bool(it.winner)} for it in players
    ]
    mode = (game and _slug_for(mode, game.mode_names)) or as_name(mode)
    return fit(PlayData, fields | {"title": as_name(title), "mode": mode, "players": standings})
