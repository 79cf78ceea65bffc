"""What becomes of a table's file where there are copies of that table already.

Everything here runs inside a transaction, with the copies locked.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from django.dispatch import Signal

from sessions.engine.plays import PlayData
from sessions.files import copies
from sessions.files.copies import Relation
from sessions.files.table_file import CheckedTable
from sessions.models import Group, Picture, PlayRecord, Table
from sessions.services import groups, placing, plays, recording, snapshots
from sessions.services.saving import save_imported
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import new_uid

Outcome = Literal["new", "same", "older", "older-kept", "replaced", "folded", "both"]
Records = Mapping[int, PlayData | None]
# Puts a new table in a group, with its plays. The group is that of its copy, if it has one.
Place = Callable[[Snapshot, Group | None, Records], object]

# Sent with the `old` and `new` snapshots, and the `number` of the importer's old seat, for rows
# that are in no file. A receiver that leaves some behind answers True, and the old table stays.
table_succeeded = Signal()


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
    hosted = [it.snapshot.table_id for it in found if it.host]
    group = placing.group_of(old)
    with groups.changing(group):
        plays.fill_notes(PlayRecord.objects.filter(ties__table__in=hosted), records.values())
    if copy.relation is Relation.SAME:
        return Arrival("same", old)
    if any(it.relation in (Relation.SAME, Relation.OLDER) for it in found):
        return Arrival("older", old)
    if copy.relation is Relation.OLDER_WITH_MORE:
        return Arrival("older-kept", old, save(lambda new: _fold(new, group, old)).code)
    if copy.relation is Relation.APART or not copy.host:
        return Arrival("both", save(lambda new: place(new, group, records)), old.code)
    kept = recording.hand_on(old, file.position, records)
    new = save(lambda new: place(new, group, kept))
    has_more = _carry_over(old, copy.host.id, new)
    is_spare = copy.is_spare and not has_more
    _succeed(old, new, group, is_spare=is_spare)
    return Arrival("replaced" if is_spare else "folded", snapshots.locked(new.code), old.code)


def _carry_over(old: Snapshot, number: int, new: Snapshot) -> bool:
    """True if rows that are in no file stay behind, such as a picture that is not in use."""
    answers = table_succeeded.send(Table, old=old, new=new, number=number)
    in_use = {key for it in (old, new) for key in it.position.game.pictures(it.position.state)}
    unused = Picture.objects.filter(table=old.table_id).exclude(key__in=in_use)
    return any(answer for _, answer in answers) or unused.exists()


def _succeed(table: Snapshot, new: Snapshot, group: Group, *, is_spare: bool) -> None:
    old = Table.objects.filter(pk=table.table_id)
    inherited = old.values("uid", "withdrawn_plays").get()
    Table.objects.filter(pk=new.table_id).update(**inherited)
    earlier = group.tables.filter(successor=table.code)
    earlier.mark_changed()
    earlier.update(successor=new.code)
    if is_spare:
        old.delete()
    else:
        _fold(table, group, new)


def _fold(table: Snapshot, group: Group, successor: Snapshot) -> None:
    row = Table.objects.filter(pk=table.table_id)
    row.update(group=group, uid=new_uid(), archived=True, successor=successor.code)
    row.mark_changed()
