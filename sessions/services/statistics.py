"""A group's statistics. Each takes three queries, however many plays there are."""

from collections import defaultdict
from itertools import starmap
from typing import Any

from django.db import connection
from django.db.models import Case, FloatField, IntegerField, QuerySet, Value, When

from sessions.engine.messages import msg
from sessions.engine.plays import YEARS
from sessions.engine.refusals import Malformed, NotFound
from sessions.games import all_games
from sessions.models import Group, Participant, PlayRecord
from sessions.services import people
from sessions.statistics import figures, of_game, of_group, of_person
from sessions.statistics.history import WON, History, Play

PLAY_COLUMNS = ("pk", "uid", "title_key", "title", "game", "mode", "day", "is_contest", "minutes")


def overview(group: Group, year: int | None) -> figures.GroupStatistics:
    _check(year)
    return of_group.overview(history_of(group, players_in=year, in_detail=False), year)


def review(group: Group, year: int) -> figures.YearInReview:
    _check(year)
    return of_group.review(history_of(group, players_in=year, in_detail=False), year)


def game(group: Group, title: str, year: int | None) -> figures.GameStatistics:
    _check(year)
    if not (key := people.key_of(title)):
        raise Malformed(msg("Say which game, with “title”."))
    # PostgreSQL cannot compare with a NUL.
    if "\0" not in key and (history := history_of(group, key=key)).plays:
        return of_game.report(history, key, year)
    raise NotFound(msg("This group has no plays of that game. It may have another title now."))


def person(group: Group, uid: str, year: int | None) -> figures.PersonStatistics:
    _check(year)
    history = history_of(group)
    for pk, who in history.people.items():
        if pk and who.id == uid:
            return of_person.report(history, pk, year)
    raise NotFound(msg("Nobody like that is in this group. They may have been merged."))


def no_such_year() -> Malformed:
    return Malformed(
        msg("The year must be a number from {first} to {last}.", first=YEARS[0], last=YEARS[-1])
    )


def _check(year: int | None) -> None:
    if year is not None and year not in YEARS:
        raise no_such_year()


def history_of(
    group: Group, *, key: str = "", players_in: int | None = None, in_detail: bool = True
) -> History:
    """Reading takes most of a page's time, so each asks for no more than it needs.

    `key` keeps to one game. `players_in` leaves the plays of other years without players.
    Roles and scores come only `in_detail`.
    """
    records = PlayRecord.objects.filter(group=group)
    entries = Participant.objects.filter(play__group=group).order_by()
    if key:
        records, entries = records.filter(title_key=key), entries.filter(play__title_key=key)
    if players_in:
        entries = entries.filter(play__day__year=players_in)
    in_order = records.counted().order_by("day", "ended_at", "pk").values_list(*PLAY_COLUMNS)
    plays = list(starmap(Play, _rows(in_order)))
    # Read second, so that a play which ends meanwhile is left out, and not left without players.
    place = Case(When(winner=True, then=WON), default="rank", output_field=IntegerField())
    detail = ("role", "score") if in_detail else (Value(""), Value(None, FloatField()))
    players = defaultdict(list)
    for row in _rows(entries.values_list("play", "person", place, *detail)):
        players[row[0]].append(row)
    for play in plays:
        play.players = players[play.pk]
    everybody: dict[int | None, figures.Who] = {
        it.pk: figures.Who(id=it.uid, name=it.name, colour=it.colour, guest=it.is_guest)
        for it in group.people.all()
    }
    return History(plays, everybody, all_games())


def _rows(query: QuerySet[Any, Any]) -> list[Any]:
    """Skips the ORM's work on each row. Both drivers give dates and booleans as they are needed."""
    with connection.cursor() as cursor:
        cursor.execute(*query.query.sql_with_params())
        rows: list[Any] = cursor.fetchall()
        return rows
