"""Keeps a group in step with its tables: a record for each play, and what the table taught.

Everything here runs inside a transaction, with the table locked.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise

from sessions.engine.changes import overlap
from sessions.engine.days import day_in
from sessions.engine.plays import MOST_MINUTES, PlayData
from sessions.engine.position import Position, Status
from sessions.engine.rematch import Rematch
from sessions.engine.result import EndedPlay
from sessions.engine.steps import Step, in_game
from sessions.models import Group, LogEntry, Table, TablePlay
from sessions.services import groups, library, people, plays
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest, new_uid

# A longer wait between two taps is a break, and no part of how long the play took.
LONGEST_PAUSE = timedelta(hours=3)
# What a table's own correction leaves as it is.
KEPT_BY_A_CORRECTION = ("id", "ended_at", "day", "has_time", "minutes", "notes")


def group_of(snapshot: Snapshot) -> Group:
    """A table from version 0.1.0 has none yet. It joins its host's, or starts one."""
    table = Table.objects.select_related("group").defer("state").get(pk=snapshot.table_id)
    if table.group:
        return table.group
    hosts = list(table.credentials.filter(seat=table.host_id).values_list("token_hash", flat=True))
    theirs = Group.objects.filter(members__token_hash__in=hosts).order_by("-members__used_at")
    group = theirs.first() or groups.create(hosts)
    put_in(group, snapshot, played_at=table.played_at)
    return group


def put_in(
    group: Group,
    snapshot: Snapshot,
    *,
    played_at: datetime,
    records: Mapping[int, PlayData | None] = {},
    uid: str = "",
    as_guests: bool = False,
) -> None:
    """For a table that has no group. `records` are those that its file brought, by number."""
    position = snapshot.position
    game, state, party = position.game, position.state, position.party
    with groups.changing(group):
        Table.objects.filter(pk=snapshot.table_id).update(group=group, uid=uid or new_uid())
        people.called(group, game.player_names(state, party), as_guests=as_guests)
        library.keep_setup(group, position)
        known = library.lessons_of(group, game)
        # An old table may be out of date, so what the group knows stands.
        is_new = position.version <= 1
        lessons = {**known, **game.lessons(state)} if is_new else {**game.lessons(state), **known}
        library.keep_lessons(group, game, known, lessons)
        found = {}
        for number in range(position.plays_ended):
            if number not in records:
                ended = game.ended_play(number, state, party, None)
                found[number] = _remembered(snapshot, number, ended, played_at, group)
            elif data := records[number]:
                found[number] = data
        if found:
            plays.add_new(group, found.values())
            ids = dict(group.plays.values_list("uid", "pk"))
            TablePlay.objects.bulk_create(
                TablePlay(table_id=snapshot.table_id, number=number, play_id=ids[data.id])
                for number, data in found.items()
            )


def follow(before: Snapshot, step: Step, time_zone: str) -> None:
    """Costs no query unless the step ended, changed or took back a play, or taught something."""
    was, now = before.position, step.position
    game = now.game
    has_taught = bool(game.taught) and overlap(step.entry.changed, in_game(list(game.taught)))
    had, has = was.plays_ended, now.plays_ended
    is_corrected = had == has and was.result and now.result and was.result != now.result
    if had == has and not is_corrected and not has_taught:
        return
    group = group_of(before)
    ties = TablePlay.objects.filter(table_id=before.table_id)
    with groups.changing(group):
        if has_taught:
            library.keep_lessons(group, game, game.lessons(was.state), game.lessons(now.state))
        library.keep_setup(group, now)
        if has < had:
            gone = list(ties.filter(number__gte=has).values_list("play", flat=True))
            ties.filter(number__gte=has).delete()
            group.plays.filter(pk__in=gone, ties=None).delete()
        elif has > had:
            ended = game.ended_play(has - 1, now.state, now.party, was.state)
            data = _data(before, has - 1, ended, step.entry.at, time_zone or group.time_zone)
            data.minutes = _minutes(before.table_id, step.entry.at)
            ties.create(
                table_id=before.table_id,
                number=has - 1,
                play=plays.save(group, data),
                version=step.entry.version,
            )
        elif is_corrected and (tie := ties.filter(number=has - 1).first()):
            _correct(before, tie, now)


def _data(table: Snapshot, number: int, ended: EndedPlay, at: datetime, zone: str) -> PlayData:
    game, day = table.position.game, ended.day or day_in(zone, at)
    # The same after an undo and a second ending, since other apps may have been told of it.
    uid = digest(f"{table.salt}/play/{number}")[:32]
    return PlayData.of(ended.result, id=uid, game=game.slug, title=game.title, at=at, day=day)


def _remembered(
    table: Snapshot, number: int, ended: EndedPlay, played_at: datetime, group: Group
) -> PlayData:
    if ended.day is None:
        return _data(table, number, ended, played_at, group.time_zone)
    # Seconds keep one day's plays in their order.
    noon = datetime.combine(ended.day, time(12), UTC) + timedelta(seconds=number)
    return _data(table, number, ended, noon, "").model_copy(update={"has_time": False})


def _correct(table: Snapshot, tie: TablePlay, now: Position) -> None:
    old = plays.data_of(tie.play)
    ended = now.game.ended_play(tie.number, now.state, now.party, None)
    new = _data(table, tie.number, ended, old.ended_at, "")
    kept = {name: getattr(old, name) for name in KEPT_BY_A_CORRECTION}
    plays.save(tie.play.group, new.model_copy(update=kept))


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
