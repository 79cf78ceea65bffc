"""The plays that a group has, in the little detail that an import compares."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from sessions.files.plays.bg_stats import sent_time
from sessions.files.plays.numbers import tidy
from sessions.models import Group, Participant


class Outcome(NamedTuple):
    # A person's uid.
    person: str | None
    name: str
    score: float | None
    rank: int
    winner: bool


@dataclass
class Had:
    uid: str
    day: date
    title: str
    title_key: str
    is_deleted: bool
    # The time that BG Stats was given, if the play has one.
    sent_at: datetime | None
    players: list[Outcome]


def plays_of(group: Group) -> dict[str, Had]:
    """By their ids, the oldest first. Deleted ones too."""
    players = defaultdict(list)
    rows = Participant.objects.filter(play__group=group)
    values = rows.values_list("play", "person__uid", "name", "score", "rank", "winner")
    for pk, person, name, score, rank, winner in values:
        players[pk].append(
            Outcome(person, name, score if score is None else tidy(score), rank, winner)
        )
    columns = ("group", "uid", "day", "title", "title_key", "is_deleted", "ended_at", "has_time")
    return {
        it.uid: Had(
            it.uid,
            it.day,
            it.title,
            it.title_key,
            it.is_deleted,
            sent_time(it, group.time_zone) if it.has_time else None,
            players[it.pk],
        )
        for it in group.plays.only(*columns).order_by("day", "ended_at", "pk")
    }
