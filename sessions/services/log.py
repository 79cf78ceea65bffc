"""The log as one viewer may read it, newest first."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, islice

from sessions.engine.command_types import loggable
from sessions.engine.log_lines import sentence_of
from sessions.engine.party import Viewer
from sessions.engine.position import Entry, Position, Status
from sessions.models import LogEntry
from sessions.services import entries as stored_entries
from sessions.services.snapshots import Snapshot

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Line:
    version: int
    seat: int | None
    type: str
    text: str
    at: datetime
    struck: bool


def lines(position: Position, entries: Iterable[Entry], viewer: Viewer) -> Iterator[Line]:
    commands = loggable(position.game)

    def is_in_a_run(line: Line) -> bool:
        return line.type in commands and commands[line.type].comes_in_runs

    for is_run, group in groupby(_every_line(position, entries, viewer), is_in_a_run):
        if is_run:
            yield from _without_repeats(group)
        else:
            yield from group


def _without_repeats(run: Iterable[Line]) -> list[Line]:
    """Keeps the oldest of equal lines, so that a page does not announce a repeat as new."""
    oldest = {(line.seat, line.text, line.struck): line for line in run}
    return sorted(oldest.values(), key=lambda line: -line.version)


def _every_line(position: Position, entries: Iterable[Entry], viewer: Viewer) -> Iterator[Line]:
    for entry in entries:
        if text := sentence_of(position, entry, viewer):
            struck = entry.status in (Status.UNDONE, Status.STRUCK)
            yield Line(entry.version, entry.seat, entry.type, text, entry.at, struck)


def latest(position: Position, viewer: Viewer, most: int) -> list[Line]:
    """Needs no query, so a live update can use it."""
    return list(islice(lines(position, reversed(position.recent), viewer), most))


def page(snapshot: Snapshot, viewer: Viewer, before: int | None = None) -> list[Line]:
    return list(islice(lines(snapshot.position, history(snapshot, before), viewer), PAGE_SIZE))


def history(
    snapshot: Snapshot, before: int | None = None, types: Collection[str] | None = None
) -> Iterator[Entry]:
    """Entries, newest first, fetched only as far as the caller reads."""
    after_newest = snapshot.position.version + 1
    before = after_newest if before is None else min(before, after_newest)
    rows = LogEntry.objects.filter(table_id=snapshot.table_id).shown()
    if types is not None:
        rows = rows.filter(type__in=types)
    while before > 1:
        batch = stored_entries.load(
            snapshot.position.game, rows.filter(version__lt=before)[: 2 * PAGE_SIZE]
        )
        if not batch:
            return
        yield from batch
        before = batch[-1].version


def latest_entries(snapshot: Snapshot, versions: range) -> list[Entry]:
    """Oldest first. `versions` ends at the newest, so a short range needs no query."""
    position = snapshot.position
    if len(versions) <= len(position.recent):
        return [entry for entry in position.recent if entry.version in versions]
    rows = LogEntry.objects.filter(table_id=snapshot.table_id, version__gte=versions.start)
    return stored_entries.load(position.game, rows.order_by("version"))
