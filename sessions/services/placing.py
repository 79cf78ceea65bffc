"""Puts a table in a group, with the plays and the lessons that it has already.

Everything here runs inside a transaction, with the table locked.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from sessions.engine.days import day_in, noon
from sessions.engine.plays import YEARS, PlayData
from sessions.engine.result import EndedPlay
from sessions.models import Group, LogEntry, Table, TablePlay
from sessions.services import groups, library, people, plays
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest, new_uid

_EARLIEST, _LATEST = (datetime(year, 1, 2, 12, tzinfo=UTC) for year in (YEARS[0], YEARS[-1]))


def group_of(snapshot: Snapshot) -> Group:
    """A table from version 0.1.0 has none yet. It joins its host's, or starts one."""
    table = Table.objects.select_related("group").defer("state").get(pk=snapshot.table_id)
    if table.group:
        return table.group
    hosts = list(table.credentials.filter(seat=table.host_id).values_list("token_hash", flat=True))
    # Never a group that they were invited to, whose people would see the table unasked.
    theirs = Group.objects.filter(members__token_hash__in=hosts, members__is_founder=True)
    group = theirs.order_by("pk").first() or groups.create(hosts)
    put_in(group, snapshot, played_at=table.played_at)
    return group


def put_in(
    group: Group,
    snapshot: Snapshot,
    *,
    played_at: datetime,
    records: Mapping[int, PlayData | None] = {},
    as_guests: bool = False,
) -> None:
    """For a table that has no group. `records` are those that its file brought, by number."""
    position = snapshot.position
    game, state, party = position.game, position.state, position.party
    with groups.changing(group):
        Table.objects.filter(pk=snapshot.table_id).update(group=group, uid=new_uid())
        people.called(group, game.player_names(state, party), as_guests=as_guests)
        library.keep_setup(group, position)
        known = library.lessons_of(group, game)
        # An old table may be out of date, so what the group knows stands.
        is_new = position.version <= 1
        lessons = {**known, **game.lessons(state)} if is_new else {**game.lessons(state), **known}
        library.keep_lessons(group, game, known, lessons)
        found, origin = {}, _origin(snapshot) if position.plays_ended else ""
        for number in range(position.plays_ended):
            if number not in records:
                ended = game.ended_play(number, state, party, None)
                found[number] = _remembered(snapshot, number, ended, played_at, group, origin)
            elif data := records[number]:
                found[number] = data
        if found:
            plays.add_new(group, found.values())
            plays.fill_notes(group.plays.all(), found.values())
            ids = dict(group.plays.values_list("uid", "pk"))
            TablePlay.objects.bulk_create(
                TablePlay(table_id=snapshot.table_id, number=number, play_id=ids[data.id])
                for number, data in found.items()
            )


def move(snapshot: Snapshot, group: Group) -> None:
    """From another group, where its plays then count as deleted."""
    Table.objects.filter(pk=snapshot.table_id).update(group=group, uid=new_uid())
    for tie in TablePlay.objects.filter(table=snapshot.table_id).select_related("play"):
        old = tie.play
        for added in plays.add_new(group, [plays.data_of(old)]):
            plays.set_deleted(added, is_deleted=old.is_deleted)
        tie.play = group.plays.get(uid=old.uid)
        tie.save()
        if not old.ties.exists():
            plays.set_deleted(old, is_deleted=True)


def record_of(table: Snapshot, number: int, ended: EndedPlay, at: datetime, zone: str) -> PlayData:
    game, day = table.position.game, ended.day or day_in(zone, at)
    # The same after an undo and a second ending, since other apps may have been told of it.
    uid = digest(f"{table.salt}/play/{number}")[:32]
    return PlayData.of(ended.result, id=uid, game=game.slug, title=game.title, at=at, day=day)


def _remembered(
    table: Snapshot, number: int, ended: EndedPlay, played_at: datetime, group: Group, origin: str
) -> PlayData:
    if ended.day is None:
        data = record_of(table, number, ended, _possible(played_at), group.time_zone)
    else:
        # Seconds keep one day's plays in their order.
        at = _possible(noon(ended.day)) + timedelta(seconds=number)
        data = record_of(table, number, EndedPlay(ended.result, at.date()), at, "")
        data.has_time = False
    data.id = digest(f"{data.game}/{origin}/{number}")[:32]
    return data


def _origin(table: Snapshot) -> str:
    """The same for a table and each import of its file, which has no salt."""
    opened = LogEntry.objects.filter(table=table.table_id).order_by("version").first()
    return str(opened.at.timestamp()) if opened else table.salt


def _possible(when: datetime) -> datetime:
    """Version 0.1.0 let a file say any date."""
    return min(max(when, _EARLIEST), _LATEST)
