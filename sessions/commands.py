"""The one path of every change: lock, look for the id, authorise, apply, log and commit."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sessions.engine import lateness, steps, undo
from sessions.engine.messages import msg
from sessions.engine.parsing import Order, read_order
from sessions.engine.party import Seat
from sessions.engine.position import Entry
from sessions.engine.refusals import AgainstTheRules, Overtaken
from sessions.engine.table_commands import Redo, Undo
from sessions.models import LogEntry
from sessions.services import entries, group_commit, log, raw_sql, seat_devices, snapshots
from sessions.services.saving import context_for, save_step
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest

# In place of the fingerprint of a command that was undone before it arrived.
WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Answer:
    snapshot: Snapshot
    seat: Seat
    result: dict[str, Any]
    # The version that the command made. For a repeat, the snapshot may be newer.
    entry: int


class _Logged(NamedTuple):
    version: int
    fingerprint: str
    result: str


def perform(code: str, token: str | None, body: Mapping[str, Any], time_zone: str = "") -> Answer:
    """`time_zone`, such as "Europe/Paris", dates a play that the command ends."""
    return group_commit.run(lambda: _perform(code, token, body, time_zone))


def _perform(code: str, token: str | None, body: Mapping[str, Any], time_zone: str) -> Answer:
    snapshot = snapshots.locked(code)
    seat = snapshot.seat_of(token)
    steps.check_can_act(seat)
    order = read_order(snapshot.position.game, body)
    if first := _logged(snapshot, seat, order.id):
        if first.fingerprint == WITHDRAWN:
            raise Overtaken(msg("That was undone before it arrived, so nothing was applied."))
        if first.fingerprint != order.fingerprint:
            raise Overtaken(msg("That id was already used for a different command. Use a new id."))
        return Answer(snapshot, seat, json.loads(first.result), first.version)
    key, fingerprint = _key(seat, order.id), order.fingerprint
    if isinstance(order.command, Undo) and (meant_id := order.command.command):
        meant = _logged(snapshot, seat, meant_id)
        if meant is None:
            step = undo.withdrawal(snapshot.position, seat, context_for(snapshot))
            return _saved(snapshot, seat, step, _key(seat, meant_id), WITHDRAWN)
        if meant.fingerprint == WITHDRAWN:
            return Answer(snapshot, seat, json.loads(meant.result), meant.version)
        order = replace(order, command=Undo(entry=meant.version))
    sender = snapshot.devices.with_token(token)
    if sender and (plan := seat_devices.plan(snapshot, sender, order.command)):
        facts, change_devices = plan
        context = context_for(snapshot, order.logged_id)
        step = steps.run(snapshot.position, seat, order.command, context, **facts)
        after = save_step(snapshot, step, key, fingerprint, change_devices=change_devices)
        # A merge can move the sender to another seat.
        return Answer(after, after.find_seat(token) or seat, step.result, step.entry.version)
    return _saved(snapshot, seat, _decide(snapshot, seat, order), key, fingerprint, time_zone)


def _key(seat: Seat, order_id: str) -> str:
    return digest(f"{seat.id}/{order_id}")[:32]


def _logged(snapshot: Snapshot, seat: Seat, order_id: str) -> _Logged | None:
    where = {"table": snapshot.table_id, "order_key": _key(seat, order_id)}
    row = raw_sql.first(LogEntry, _Logged._fields, where)
    return _Logged(*row) if row else None


def _saved(
    snapshot: Snapshot,
    seat: Seat,
    step: steps.Step,
    key: str,
    fingerprint: str,
    time_zone: str = "",
) -> Answer:
    after = save_step(snapshot, step, key, fingerprint, time_zone=time_zone)
    return Answer(after, seat, step.result, step.entry.version)


def _decide(snapshot: Snapshot, seat: Seat, order: Order) -> steps.Step:
    position, context = snapshot.position, context_for(snapshot, order.logged_id)
    if lateness.could_be_late(position, order):
        lateness.check_in_time(position, seat, order, _missed(snapshot, order))
    if isinstance(order.command, Undo):
        entry = undo.entry_to_undo(position, seat, order.command.entry)
        undone = undo.undone_with(position, entry)
        their_changes = entries.changes_of(snapshot.table_id, undone)
        return undo.take_back(position, seat, undone, their_changes, context)
    if isinstance(order.command, Redo):
        entry = undo.entry_to_redo(position, seat, order.command.entry)
        [changes] = entries.changes_of(snapshot.table_id, [entry])
        return undo.make_again(position, seat, entry, changes, context)
    try:
        return steps.run(position, seat, order.command, context)
    except AgainstTheRules as refusal:
        if rivals := lateness.rival_actions(seat, _missed(snapshot, order)):
            their_changes = entries.changes_of(snapshot.table_id, rivals)
            if lateness.was_allowed_before(position, seat, order, their_changes, context):
                raise lateness.beaten_by(rivals[-1], refusal) from None
        raise


def _missed(snapshot: Snapshot, order: Order) -> list[Entry]:
    return log.latest_entries(snapshot, lateness.missed_versions(snapshot.position, order))
