"""Plays as CSV, with a row for each player of each play."""

import csv
from collections.abc import Iterator
from typing import Literal

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse

from sessions.engine.messages import english
from sessions.files.downloads import attachment, file_name_of
from sessions.files.plays.formulas import guarded
from sessions.models import Group, Participant, PlayRecord
from sessions.models.plays import PlayRecordQuerySet
from sessions.services import tables_in_groups
from sessions.services.plays import of_group as plays_of
from sessions.services.rate_limits import Client
from sessions.services.snapshots import Snapshot
from sessions.services.todays_names import with_todays_names

Separator = Literal["comma", "semicolon"]

COLUMNS = (
    *("id", "game", "title", "ended_at", "name", "role", "score", "rank", "winner"),
    *("day", "has_time", "minutes", "mode", "is_contest", "headline", "notes"),
)


def of_table(snapshot: Snapshot, separator: Separator, client: Client) -> HttpResponse:
    client.spend("files")
    name = f"{snapshot.position.game.slug}-{snapshot.code}"
    return _download(tables_in_groups.plays_at(snapshot), name, separator)


def of_group(group: Group, separator: Separator, client: Client) -> HttpResponse:
    client.spend("files")
    return _download(plays_of(group), file_name_of(group), separator)


def _download(plays: PlayRecordQuerySet, name: str, separator: Separator) -> HttpResponse:
    """Semicolons come with decimal commas, as Excel expects where it uses them."""
    delimiter, decimal_mark = (";", ",") if separator == "semicolon" else (",", ".")
    response = attachment(f"{name}-plays.csv", "text/csv; charset=utf-8")
    # Without a byte-order mark, Excel reads an older code page.
    response.write("\ufeff")
    writer = csv.DictWriter(response, COLUMNS, delimiter=delimiter)
    writer.writeheader()
    for play in plays.defer("lines", "chart").with_players().iterator(chunk_size=500):
        writer.writerows(_rows(play, decimal_mark))
    return response


def _rows(play: PlayRecord, decimal_mark: str) -> Iterator[dict[str, object]]:
    shared = {
        "id": guarded(play.uid),
        "game": guarded(play.game),
        "title": guarded(play.title),
        # As the API's JSON has it.
        "ended_at": DjangoJSONEncoder().default(play.ended_at),
        "day": play.day,
        "has_time": _truth(play.has_time),
        "minutes": play.minutes,
        "mode": guarded(play.mode),
        "is_contest": _truth(play.is_contest),
        "headline": guarded(english(with_todays_names(play.headline, play))),
        "notes": guarded(play.notes),
    }
    players = [_player(each, decimal_mark) for each in play.players.all()]
    return (shared | player for player in players or [{}])


def _player(player: Participant, decimal_mark: str) -> dict[str, object]:
    score = "" if player.score is None else repr(player.score).removesuffix(".0")
    return {
        "name": guarded(player.shown_name),
        "role": guarded(player.role),
        "score": score.replace(".", decimal_mark),
        "rank": player.rank,
        "winner": _truth(player.winner),
    }


def _truth(value: bool) -> str:
    return "true" if value else "false"
