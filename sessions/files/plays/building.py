"""From what a file says of a play to `PlayData`, filling in what it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from sessions.engine.cleaning import as_typed, one_line
from sessions.engine.data import NAME_LENGTH
from sessions.engine.days import noon
from sessions.engine.messages import msg
from sessions.engine.plays import MOST_PLAYERS, PlayData
from sessions.engine.refusals import Malformed
from sessions.engine.result import ranks
from sessions.files.fitting import fit
from sessions.games import all_games
from sessions.services.naming import game_called, mode_called, role_called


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


def moment(day: date, at: time | None, time_zone: str) -> datetime:
    if at is None:
        return noon(day)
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
    if "game" not in fields and (game := game_called(title)):
        fields["game"], title = game.slug, game.title
    standings = [
        vars(it)
        | {"role": role_called(it.role, game)[:NAME_LENGTH] or None, "winner": bool(it.winner)}
        for it in players
    ]
    mode = mode_called(as_name(mode), game)
    return fit(PlayData, fields | {"title": as_name(title), "mode": mode, "players": standings})
