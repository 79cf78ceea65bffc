"""Keeps a group in step with its tables: a record for each play, and what the table taught.

Everything here runs inside a transaction, with the table locked.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from django.utils import timezone

from sessions.engine.changes import overlap
from sessions.engine.plays import MOST_MINUTES, PlayData
from sessions.engine.position import Position, Status
from sessions.engine.rematch import Rematch
from sessions.engine.steps import Step, in_game
from sessions.engine.table_commands import Redo, Undo
from sessions.models import Group, LogEntry, Table, TablePlay
from sessions.services import groups, library, plays
from sessions.services.placing import group_of, record_of
from sessions.services.snapshots import Snapshot

# A longer wait between two taps is a break, and no part of how long the play took.
LONGEST_PAUSE = timedelta(hours=3)
# What a table's own correction leaves as it is.
KEPT_BY_A_CORRECTION = ("id", "ended_at", "day", "has_time", "minutes", "notes")

_UNDO_AND_REDO = (Undo.type_name(), Redo.type_name())


def follow(before: Snapshot, step: Step, time_zone: str) -> None:
    """Costs no query unless the step ended, changed or took back a play, or taught something."""
    was, now = before.position, step.position
    game = now.game
    has_taught = bool(game.taught) and overlap(step.entry.changed, in_game(list(game.taught)))
    had, has = was.plays_ended, now.plays_ended
    # A seat that changes its name afterwards, as when a phone is handed on, corrects nothing.
    is_in_game = step.entry.status is not Status.ASIDE or step.entry.type in _UNDO_AND_REDO
    is_corrected = is_in_game and was.result and now.result and was.result != now.result
    if had == has and not is_corrected and not has_taught:
        return
    group = group_of(before)
    with groups.changing(group):
        if has_taught:
            library.keep_lessons(group, game, game.lessons(was.state), game.lessons(now.state))
        library.keep_setup(group, now)
        if has < had:
            _withdraw(before, had - 1)
        elif has > had:
            _record(before, step, group, time_zone or group.time_zone)
        elif is_corrected:
            _correct(before, now)


def hand_on(
    table: Snapshot, later: Position, records: Mapping[int, PlayData | None]
) -> dict[int, PlayData | None]:
    """Unties a table's plays, for a copy that was played on and has brought these records.

    Gives the records that the copy is to have. What it took back or corrected follows.
    """
    kept = dict(records)
    for tie in TablePlay.objects.filter(table=table.table_id).select_related("play__group"):
        old, new = plays.data_of(tie.play), records.get(tie.number)
        if tie.number >= later.plays_ended or (new and new.id != old.id):
            _withdraw(table, tie.number)
            continue
        was = _as_at_the_table(table, table.position, tie.number)
        if new and _outcome(was) == _outcome(old) != _outcome(new):
            plays.save(tie.play.group, new.model_copy(update={"notes": old.notes}))
        kept[tie.number] = old
        tie.delete()
    return kept


def _record(table: Snapshot, step: Step, group: Group, time_zone: str) -> None:
    now, at = step.position, step.entry.at
    number = now.plays_ended - 1
    ended = now.game.ended_play(number, now.state, now.party, table.position.state)
    data = record_of(table, number, ended, at, time_zone)
    data.minutes = _minutes(table.table_id, at)
    if earlier := _withdrawn(table).get(str(number)):
        old = PlayData.model_validate(earlier["play"])
        if step.entry.type not in _UNDO_AND_REDO:
            data.notes = old.notes
            # At an imported table the id differs, and the record's other copies know the old one.
            if not group.plays.filter(uid=old.id).exclude(ties=None).exists():
                data.id = old.id
        elif earlier["edited_from"] == _outcome(data):
            data = old
        else:
            data = _keeping(old, data)
    play = plays.save(group, data)
    plays.set_deleted(play, is_deleted=bool(earlier and earlier["is_deleted"]))
    TablePlay.objects.create(
        table_id=table.table_id, number=number, play=play, version=step.entry.version
    )


def _withdraw(table: Snapshot, number: int) -> None:
    """The table remembers the record, so that ending the play again loses no note or edit."""
    tie = TablePlay.objects.filter(table=table.table_id, number=number).first()
    if tie is None:
        return
    old, own = plays.data_of(tie.play), _as_at_the_table(table, table.position, number)
    earlier = {
        "play": old.model_dump(mode="json"),
        "is_deleted": tie.play.is_deleted,
        "edited_from": _outcome(own) if _outcome(own) != _outcome(old) else None,
    }
    withdrawn = _withdrawn(table) | {str(number): earlier}
    Table.objects.filter(pk=table.table_id).update(withdrawn_plays=withdrawn)
    tie.delete()
    if not tie.play.ties.exists():
        tie.play.delete()


def _withdrawn(table: Snapshot) -> dict[str, Any]:
    rows = Table.objects.values_list("withdrawn_plays", flat=True)
    found: dict[str, Any] = rows.get(pk=table.table_id)
    return found


def _correct(table: Snapshot, now: Position) -> None:
    """A record whose outcome somebody has edited no longer follows its table."""
    number = now.plays_ended - 1
    if tie := TablePlay.objects.filter(table=table.table_id, number=number).first():
        old, was = plays.data_of(tie.play), _as_at_the_table(table, table.position, number)
        if _outcome(old) == _outcome(was):
            new = _keeping(old, _as_at_the_table(table, now, number))
            if old.title != was.title:
                new.game, new.title = old.game, old.title
            plays.save(tie.play.group, new)


def _as_at_the_table(table: Snapshot, position: Position, number: int) -> PlayData:
    ended = position.game.ended_play(number, position.state, position.party, None)
    return record_of(table, number, ended, timezone.now(), "")


def _outcome(play: PlayData) -> list[list[Any]]:
    return [[it.role, it.score, it.rank, it.winner] for it in play.players if play.is_contest]


def _keeping(old: PlayData, new: PlayData) -> PlayData:
    return new.model_copy(update={name: getattr(old, name) for name in KEPT_BY_A_CORRECTION})


def _minutes(table_id: int, ended_at: datetime) -> int | None:
    """Since the table opened, its last play ended, or the rematch began."""
    entries = LogEntry.objects.filter(table_id=table_id).order_by("version")
    last = TablePlay.objects.filter(table_id=table_id).last()
    rematch = entries.filter(type=Rematch.type_name(), status=Status.STANDING.value).last()
    if last and not last.version and not rematch:
        return None
    since = max(last.version + 1 if last else 0, rematch.version if rematch else 0)
    times = [*entries.filter(version__gte=since).values_list("at", flat=True), ended_at]
    waits = (later - earlier for earlier, later in pairwise(times))
    played = sum((wait for wait in waits if timedelta() < wait <= LONGEST_PAUSE), timedelta())
    return min(round(played / timedelta(minutes=1)), MOST_MINUTES)
