"""The tables of a group's file. Everything here runs inside a transaction."""

from collections.abc import Sequence
from functools import partial

from sessions.files import copies
from sessions.files.groups.group_file import CheckedGroup, GroupTable
from sessions.files.groups.matching import is_private
from sessions.files.updating import Arrival, Records, arrive
from sessions.models import Group, Table, TablePlay
from sessions.services import groups, placing, snapshots
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import new_uid


def lock_copies(sound: CheckedGroup, group: Group, token: str) -> list[list[str]]:
    """For each of the file's tables, the codes of its copies in the group.

    A copy that the token hosts in another group of its own counts too, since a table's file may
    have been put in the wrong one.
    """
    others = [it for it in groups.of_device(token) if it.uid != sound.file.id and is_private(it)]
    strays = copies.hosted_with(token).filter(group__in=others).values("pk")
    tables = group.tables.all() | Table.objects.filter(pk__in=strays)
    found = [copies.copies_among(tables, it.table) for it in sound.tables]
    for codes in found:
        for code in codes:
            snapshots.locked(code)
    return found


def gather(group: Group, found: Sequence[Sequence[str]]) -> int:
    """Moves those that are in other groups, and gives their number."""
    strays = Table.objects.filter(code__in=[code for codes in found for code in codes])
    codes = list(strays.exclude(group=group).values_list("code", flat=True))
    for code in codes:
        placing.move(snapshots.locked(code), group)
    return len(codes)


def add(
    group: Group,
    tables: Sequence[GroupTable],
    found: Sequence[Sequence[str]],
    token: str,
    label: str,
) -> list[Arrival]:
    """Two tables of one file are never taken for each other, so a new group gets them all."""
    had = set(group.tables.values_list("uid", flat=True))
    successors: dict[str, list[str]] = {}
    arrivals = []

    def turn(pair: tuple[GroupTable, Sequence[str]]) -> int:
        # Of a table's copies in the file, the furthest takes its place.
        return -pair[0].table.position.version if pair[1] else 0

    for table, codes in sorted(zip(tables, found, strict=True), key=turn):
        if table.uid in had and not codes:
            continue
        now = [it for code in codes for it in successors.get(code, [code])]
        records = dict(enumerate(table.plays))
        arrival = arrive(table.table, records, now, token, label, partial(_join, group, table))
        if arrival.outcome in ("replaced", "folded"):
            left = [arrival.other] if arrival.outcome == "folded" else []
            successors[arrival.other] = [arrival.table.code, *left]
        arrivals.append(arrival)
    return arrivals


def _join(
    group: Group, table: GroupTable, snapshot: Snapshot, _: Group | None, records: Records
) -> None:
    """Unlike a table's own file, it teaches the group nothing: the group's file has said it all."""
    last = {"played_at": table.table.entries[-1].at} if table.table.entries else {}
    uid = new_uid() if group.tables.filter(uid=table.uid).exists() else table.uid
    Table.objects.filter(pk=snapshot.table_id).update(
        group=group, uid=uid, archived=table.archived, **last
    )
    numbers = {number: play.id for number, play in records.items() if play}
    ids = dict(group.plays.filter(uid__in=numbers.values()).values_list("uid", "pk"))
    TablePlay.objects.bulk_create(
        TablePlay(table_id=snapshot.table_id, number=number, play_id=ids[uid])
        for number, uid in numbers.items()
        if uid in ids
    )
