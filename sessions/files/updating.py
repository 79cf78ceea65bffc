"""What becomes of a table's file where there are copies of that table already.

Everything here runs inside a transaction, with the copies locked.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sessions.engine.plays import PlayData
from sessions.files import copies
from sessions.files.copies import Copy, Relation
from sessions.files.table_file import CheckedTable
from sessions.models import Group, Table
from sessions.services import placing, recording, snapshots
from sessions.services.saving import save_imported
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import new_uid

Outcome = Literal["new", "same", "older", "older-kept", "replaced", "folded", "both"]
Records = Mapping[int, PlayData | None]
# Puts a new table in a group, with its plays. The group is that of its copy, if it has one.
Place = Callable[[Snapshot, Group | None, Records], object]


@dataclass(frozen=True)
class Arrival:
    outcome: Outcome
    # The table to play at.
    table: Snapshot
    # The code of the other table that the outcome is about.
    other: str = ""


def arrive(
    file: CheckedTable,
    records: Records,
    codes: Sequence[str],
    token: str,
    label: str,
    place: Place,
) -> Arrival:
    """`codes` are those of its copies. Only one that the token hosts is ever changed."""

    def save(then: Callable[[Snapshot], object]) -> Snapshot:
        return save_imported(file.position, file.entries, token, label, file.pictures, then=then)

    found = [copies.compare(file, snapshots.locked(code), token) for code in codes]
    if not (copy := copies.nearest(found)):
        return Arrival("new", save(lambda new: place(new, None, records)))
    old = copy.snapshot
    if copy.relation is Relation.SAME:
        return Arrival("same", old)
    if any(it.relation in (Relation.SAME, Relation.OLDER) for it in found):
        return Arrival("older", old)
    group = placing.group_of(old)
    if copy.relation is Relation.OLDER_WITH_MORE:
        return Arrival("older-kept", old, save(lambda new: _fold(new, group, old)).code)
    if copy.relation is Relation.APART or not copy.host:
        return Arrival("both", save(lambda new: place(new, group, records)), old.code)
    kept = recording.hand_on(old, file.position, records)
    new = save(lambda new: place(new, group, kept))
    _succeed(copy, new, group)
    return Arrival("replaced" if copy.is_spare else "folded", snapshots.locked(new.code), old.code)


def _succeed(copy: Copy, new: Snapshot, group: Group) -> None:
    old = Table.objects.filter(pk=copy.snapshot.table_id)
    inherited = old.values("uid", "withdrawn_plays").get()
    Table.objects.filter(pk=new.table_id).update(**inherited)
    earlier = group.tables.filter(successor=copy.snapshot.code)
    earlier.mark_changed()
    earlier.update(successor=new.code)
    if copy.is_spare:
        old.delete()
    else:
        _fold(copy.snapshot, group, new)


def _fold(table: Snapshot, group: Group, successor: Snapshot) -> None:
    row = Table.objects.filter(pk=table.table_id)
    row.update(group=group, uid=new_uid(), archived=True, successor=successor.code)
    row.mark_changed()
