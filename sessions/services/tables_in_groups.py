"""From a table to its group and its plays. Tables from version 0.1.0 get theirs here.

A migration could not do it, since it cannot run a game's rules.
"""

from sessions.games import all_games
from sessions.models import Group, PlayRecord, Table
from sessions.models.plays import PlayRecordQuerySet
from sessions.services import placing, snapshots
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing


def group_of(snapshot: Snapshot) -> Group:
    if group := Group.objects.filter(tables=snapshot.table_id).first():
        return group
    with writing():
        return placing.group_of(snapshots.locked(snapshot.code))


def gather_old_tables(token: str) -> None:
    """Those that this device hosts, the latest first, so that its lessons win."""
    hosted = Table.objects.filter(
        group=None, game__in=all_games(), host__credentials__token_hash=digest(token)
    )
    for code in hosted.latest_first().values_list("code", flat=True):
        with writing():
            placing.group_of(snapshots.locked(code))


def plays_at(snapshot: Snapshot) -> PlayRecordQuerySet:
    """The last that was played there comes first."""
    group_of(snapshot)
    plays = PlayRecord.objects.filter(ties__table=snapshot.table_id).counted()
    return plays.order_by("-ties__number")
