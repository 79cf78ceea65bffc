"""Plays from BG Stats' JSON export. Its `.bgsplay` files have the same shape."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from sessions.engine.data import TEXT_LENGTH
from sessions.engine.messages import msg, plural
from sessions.engine.party import name_key
from sessions.engine.plays import MOST_MINUTES, PlayData
from sessions.engine.refusals import Malformed
from sessions.files.fitting import fit, folded
from sessions.files.places import blamed_on, named, quoted
from sessions.files.plays import dates, numbers
from sessions.files.plays.building import Player, as_name, moment, play_data, rank
from sessions.files.plays.found import DateOrder, Found, Reading, check_count
from sessions.services.people import numbered
from sessions.services.tokens import digest

T = TypeVar("T")

ID_PREFIX = "bgs-"
LONGEST_SUM = 1000


class _Part(BaseModel):
    """Declares only what is read."""

    model_config = ConfigDict(alias_generator=to_camel)


class _Game(_Part):
    id: int
    name: str
    cooperative: bool | None = None
    highest_wins: bool | None = None


class _Person(_Part):
    id: int
    name: str | None = None
    is_anonymous: bool | None = None


class _Score(_Part):
    player_ref_id: int | None = None
    score: str | float | None = None
    winner: bool | None = None
    rank: int | None = None
    role: str | None = None
    seat_order: int | None = None


class _Play(_Part):
    uuid: str | None = None
    game_ref_id: int
    play_date: str
    duration_min: float | None = None
    ignored: bool | None = None
    board: str | None = None
    comments: str | None = None
    player_scores: list[_Score] | None = None


class _Export(_Part):
    games: list[_Game]
    players: list[_Person] = []
    plays: list[_Play]


def is_export(value: Mapping[str, Any]) -> bool:
    keys = set(map(folded, value))
    return {"games", "plays"} <= keys and "format" not in keys


def plays_in(value: dict[str, Any], reading: Reading) -> Found:
    export = fit(_Export, value)
    check_count(len(export.plays))
    counted = {named(("plays", at)): it for at, it in enumerate(export.plays) if not it.ignored}
    order = dates.order_of(((at, it.play_date) for at, it in counted.items()), reading.date_order)
    reader = _Reader(export, order, reading.time_zone)
    plays = {data.id: data for data in map(reader.play, counted, counted.values())}
    found = Found("bg-stats", list(plays.values()))
    if ignored := len(export.plays) - len(counted):
        found.notes.append(
            plural(
                "{count:,} play is ignored in BG Stats’ statistics, and is left out.",
                "{count:,} plays are ignored in BG Stats’ statistics, and are left out.",
                ignored,
            )
        )
    if reader.unread:
        place, text = reader.unread[0]
        found.notes.append(
            plural(
                "The score {text} in {place} is not a number, and is left blank.",
                "{count:,} scores are not numbers, and are left blank. "
                "The first is {text}, in {place}.",
                len(reader.unread),
                text=quoted(text),
                place=place,
            )
        )
    return found


class _Reader:
    def __init__(self, export: _Export, order: DateOrder, time_zone: str) -> None:
        self.games = {game.id: game for game in export.games}
        self.names = _names(export.players)
        self.order, self.time_zone = order, time_zone
        self.unread: list[tuple[str, str]] = []
        self._seen: Counter[str] = Counter()

    def play(self, place: str, play: _Play) -> PlayData:
        with blamed_on(place):
            game = _referred(self.games, play.game_ref_id, "gameRefId", "games")
            seated = sorted(play.player_scores or [], key=lambda it: it.seat_order or math.inf)
            players = [self._player(place, score) for score in seated]
            # With no winner, a game against the box was lost. Of any other, no result was noted.
            is_shared = bool(game.cooperative) or len(players) == 1
            is_contest = is_shared or any(it.winner or it.rank for it in players)
            rank(players, is_low=game.highest_wins is False)
            day, at = dates.when(play.play_date, self.order)
            minutes = round(play.duration_min or 0)
            return play_data(
                game.name,
                players,
                play.board or "",
                id=self._id(play, game, players),
                ended_at=moment(day, at, self.time_zone),
                day=day,
                has_time=at is not None,
                minutes=minutes if 0 < minutes <= MOST_MINUTES else None,
                is_contest=is_contest,
                notes=(play.comments or "")[:TEXT_LENGTH],
            )

    def _player(self, place: str, score: _Score) -> Player:
        known = score.player_ref_id
        name = "" if known is None else _referred(self.names, known, "playerRefId", "players")
        text = "" if score.score is None else str(score.score).strip()
        if (points := total_of(text)) is None and text:
            self.unread.append((place, text))
        return Player(name, score.role or "", points, max(score.rank or 0, 0), score.winner)

    def _id(self, play: _Play, game: _Game, players: list[Player]) -> str:
        if uuid := (play.uuid or "").strip().lower():
            return ID_PREFIX + digest(uuid)[:32]
        content = f"{play.play_date}/{game.name}/{[(it.name, it.score) for it in players]}"
        self._seen[content] += 1
        return ID_PREFIX + digest(f"{content}/{self._seen[content]}")[:32]


def _names(people: list[_Person]) -> dict[int, str]:
    """BG Stats lets two people have one name. The later of them gets a number."""
    names: dict[int, str] = {}
    seen: Counter[str] = Counter()
    for person in sorted(people, key=lambda it: it.id):
        name = "" if person.is_anonymous else as_name(person.name or "")
        seen[name_key(name)] += 1
        names[person.id] = name and numbered(name, seen[name_key(name)])
    return names


def _referred(known: Mapping[int, T], id: int, field: str, among: str) -> T:
    if id not in known:
        raise Malformed(
            msg("“{field}” is {id}, but “{among}” has no such id.", field=field, id=id, among=among)
        )
    return known[id]


def total_of(text: str) -> float | None:
    """BG Stats keeps a score as it was typed, such as 12+3*4-2,5."""
    if len(text) > LONGEST_SUM:
        return None
    text = text.translate(str.maketrans("−×x÷,", "-**/.", " ")).rstrip("+-*/")
    total = 0.0
    try:
        for term in re.split(r"(?<=[0-9.])(?=[+-])", text):
            first, *others = re.split(r"(?=[*/])", term)
            value = float(first.removeprefix("+"))
            for each in others:
                value = value * float(each[1:]) if each[0] == "*" else value / float(each[1:])
            total += value
    except (ValueError, ZeroDivisionError):
        return None
    return numbers.tidy(round(total, 6)) if math.isfinite(total) else None
