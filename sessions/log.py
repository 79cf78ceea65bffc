"""The log as one viewer may read it, newest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, islice

from sessions import snapshots
from sessions.engine.catalogue import loggable
from sessions.engine.party import Viewer
from sessions.engine.position import Entry, Position, Status
from sessions.engine.wording import sentence_of
from sessions.snapshots import Snapshot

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
            yield from _told_once(group)
        else:
            yield from group


def _told_once(run: Iterable[Line]) -> list[Line]:
    """Keeps the oldest of each, so that a run which grows is not announced again."""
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


def history(snapshot: Snapshot, before: int | None = None) -> Iterator[Entry]:
    """Entries, newest first, fetched only as far as the caller reads."""
    after_newest = snapshot.position.version + 1
    before = after_newest if before is None else min(before, after_newest)
    rows = snapshots.told_entries(snapshot.table_id)
    while before > 1:
        batch = snapshots.entries(rows.filter(version__lt=before)[: 2 * PAGE_SIZE])
        if not batch:
            return
        yield from batch
        before = batch[-1].version
