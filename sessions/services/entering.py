"""Entering a play afterwards, and editing one."""

from collections.abc import Collection
from datetime import date

from django.utils import timezone

from sessions.engine.days import day_in, noon
from sessions.engine.entered_plays import NewPlay, PlayChange, as_entered, with_players
from sessions.engine.game import AnyGame
from sessions.engine.messages import english, msg
from sessions.engine.plays import YEARS, PlayData
from sessions.engine.refusals import Overtaken
from sessions.games import all_games
from sessions.models import Group, PlayRecord
from sessions.services import groups, people, plays
from sessions.services.naming import game_called
from sessions.services.tokens import new_uid


def today(group: Group, time_zone: str) -> date:
    return day_in(time_zone or group.time_zone, timezone.now())


def game_titled(title: str, play: PlayData | None = None) -> AnyGame | None:
    """One of ours. A play that never had its game's title, as on a score pad, keeps its game."""
    named = game_called(title)
    if play and (own := all_games().get(play.game or "")):
        is_named_freely = game_called(play.title) is not own
        if title == play.title or (is_named_freely and not named):
            return own
    return named


def enter(group: Group, new: NewPlay, time_zone: str = "") -> PlayRecord:
    day = new.day or today(group, time_zone)
    blank = PlayData(
        id=new.id or new_uid(),
        title=new.title,
        day=day,
        ended_at=noon(day),
        has_time=False,
        is_contest=False,
    )
    data = _changed(blank, new)
    with groups.changing(group):
        if had := group.plays.filter(uid=data.id).first():
            scores = [player.score for player in had.players.all()]
            if (had.title, scores) != (data.title, [player.score for player in data.players]):
                raise Overtaken(msg("Another play has that id already. Use a new one."))
        else:
            _save(group, data, guests=new.guests)
        return plays.with_uid(group, data.id)


def edit(group: Group, uid: str, change: PlayChange) -> PlayRecord:
    with groups.changing(group):
        play = plays.with_uid(group, uid)
        data = _changed(plays.as_shown(play), change)
        # A name stays as it was typed then, so that a merge of people can still be taken back.
        typed = {player.shown_name: player.name for player in reversed(play.players.all())}
        data.players = [
            it.model_copy(update={"name": typed.get(it.name, it.name)}) for it in data.players
        ]
        data.chart = data.chart and data.chart.renamed(typed)
        _save(group, data, guests=change.guests, known=set(typed.values()))
        return plays.with_uid(group, uid)


def _save(group: Group, data: PlayData, *, guests: bool, known: Collection[str] = ()) -> None:
    if guests:
        names = (player.name for player in data.players if player.name not in known)
        people.called(group, names, as_guests=True)
    plays.save(group, data)


def _changed(play: PlayData, change: PlayChange) -> PlayData:
    if change.players is not None or change.wins:
        players, wins = as_entered(play)
        players = players if change.players is None else change.players
        play = with_players(play, players, change.wins or wins)
    new = change.model_dump(include={"title", "day", "mode", "notes"}, exclude_none=True)
    if "minutes" in change.model_fields_set:
        new["minutes"] = change.minutes
    if change.day:
        new["ended_at"] = play.ended_at + (change.day - play.day)
    if change.title and (change.title != play.title or not play.game):
        game = game_titled(change.title, play)
        new["game"] = game.slug if game else None
        if game and game is game_called(change.title):
            new["title"] = english(game.title)
    changed = play.model_copy(update=new)
    if changed.ended_at.year not in YEARS:
        changed.ended_at, changed.has_time = noon(changed.day), False
    return changed
