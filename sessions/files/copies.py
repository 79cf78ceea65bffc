"""Tells a table's copies by their logs, and which of two is further on.

Copies begin with the same entry. A file has no line for typing, or for other seats' secrets, so
only its version shows that those happened.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from django.db.models import QuerySet

from sessions.engine.log_lines import sentence_of
from sessions.engine.party import DISPLAY, Seat
from sessions.engine.position import Status
from sessions.engine.refusals import Refusal
from sessions.files.table_file import CheckedTable
from sessions.models import LogEntry, Table
from sessions.services import log
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest


class Relation(Enum):
    """Of a file to a table."""

    SAME = auto()
    OLDER = auto()
    # It may hold typing or secrets that the table lacks.
    OLDER_WITH_MORE = auto()
    FURTHER = auto()
    APART = auto()


@dataclass(frozen=True)
class Copy:
    snapshot: Snapshot
    # The importer's seat, if they are the host.
    host: Seat | None
    is_archived: bool
    relation: Relation
    # The file is further on, and holds all of this table's state and log.
    is_spare: bool = False


def hosted_with(token: str) -> QuerySet[Table]:
    return Table.objects.filter(
        host__credentials__token_hash=digest(token), host__credentials__displaced_until=None
    )


def copies_among(tables: QuerySet[Table], file: CheckedTable) -> list[str]:
    """Their codes."""
    if not file.entries:
        return []
    first = file.entries[0]
    second = _second(first.at)
    openings = LogEntry.objects.filter(
        table__in=tables.filter(game=file.position.game.slug),
        version=first.version,
        at__gte=second,
        at__lt=second + timedelta(seconds=1),
    )
    # A file of format 1 has whole seconds, and so has a table that came from one.
    return [
        code
        for code, at in openings.order_by("table").values_list("table__code", "at")
        if at == first.at or second in (at, first.at)
    ]


def compare(file: CheckedTable, snapshot: Snapshot, token: str) -> Copy:
    """With the table locked."""
    position, seat = snapshot.position, snapshot.find_seat(token)
    host = seat if seat and seat.id == position.party.host else None
    is_archived = Table.objects.filter(pk=snapshot.table_id, archived=True).exists()
    lines = {(it.version, it.type, _second(it.at)) for it in file.entries}
    rows = LogEntry.objects.filter(table=snapshot.table_id)
    shared, unshared = [0], {}
    for version, kind, at, status in rows.values_list("version", "type", "at", "status"):
        if (version, kind, _second(at)) in lines:
            shared.append(version)
        else:
            unshared[version] = status
    # Both have reached these versions, since the last entry that they share.
    unsure = range(max(shared) + 1, min(position.version, file.position.version) + 1)

    def found(relation: Relation, *, is_spare: bool = False) -> Copy:
        return Copy(snapshot, host, is_archived, relation, is_spare)

    if any(it.version in unsure for it in file.entries) or _has_line_in(snapshot, unsure, file):
        return found(Relation.APART)
    is_other_seat = position.game.views_differ and file.position.party.host != position.party.host
    # Not by its rows: an imported table has none for typing.
    has_unsure = bool(unsure)
    if file.position.version > position.version:
        has_lines = any(status != Status.SILENT for status in unshared.values())
        keeps_more = is_other_seat or has_unsure or has_lines or len(snapshot.devices.known) > 1
        is_spare = not keeps_more and _known_to(snapshot, host) == position.document["game"]
        return found(Relation.FURTHER, is_spare=is_spare)
    if file.position.version < position.version:
        may_hold_more = host and (is_other_seat or has_unsure)
        return found(Relation.OLDER_WITH_MORE if may_hold_more else Relation.OLDER)
    # Only what the importer may know is compared, or the answer would give secrets away.
    is_same = not host or _known_to(snapshot, host) == file.position.document["game"]
    return found(Relation.SAME if is_same else Relation.APART)


def nearest(copies: Iterable[Copy]) -> Copy | None:
    """One that holds all that the file does comes first, and then one that is still in play."""

    def nearness(it: Copy) -> tuple[int, ...]:
        is_further = it.relation is Relation.FURTHER
        is_ahead = not is_further and it.relation is not Relation.APART
        return is_ahead, not it.is_archived, bool(it.host), is_further, it.snapshot.position.version

    return max(copies, key=nearness, default=None)


def _second(at: datetime) -> datetime:
    return at.replace(microsecond=0)


def _has_line_in(snapshot: Snapshot, versions: range, file: CheckedTable) -> bool:
    """One that the file's exporter could have read."""
    position = snapshot.position
    exporter = position.party.seats[position.party.host]
    viewer = exporter.viewer if exporter.id == file.position.party.host else DISPLAY
    for entry in log.history(snapshot, before=versions.stop) if versions else ():
        if entry.version not in versions:
            break
        if sentence_of(position, entry, viewer):
            return True
    return False


def _known_to(snapshot: Snapshot, seat: Seat | None) -> object:
    """The state as this seat would export it, or None if it could not."""
    position = snapshot.position
    if seat is None:
        return None
    try:
        state = position.state.model_copy(deep=True)
        return position.game.exported(state, position.party, seat.viewer).model_dump(mode="json")
    except Refusal:
        return None
