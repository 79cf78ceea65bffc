"""The one path of every change: lock, look for the id, authorise, apply, log, commit, tell."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sessions import lateness, snapshots, sql
from sessions.engine import steps, undo
from sessions.engine.parsing import Order, read_order
from sessions.engine.party import Seat
from sessions.engine.refusals import AgainstTheRules, Overtaken
from sessions.engine.table_commands import Undo
from sessions.models import LogEntry
from sessions.snapshots import Snapshot
from sessions.tokens import digest
from sessions.transactions import committed
from sessions.writing import context_for, record


@dataclass(frozen=True)
class Answer:
    snapshot: Snapshot
    seat: Seat
    result: dict[str, Any]


def perform(code: str, token: str | None, body: Mapping[str, Any]) -> Answer:
    return committed(lambda: _perform(code, token, body))


def _perform(code: str, token: str | None, body: Mapping[str, Any]) -> Answer:
    snapshot = snapshots.locked(code)
    seat = snapshot.seat_of(token)
    steps.check_can_act(seat)
    order = read_order(snapshot.position.game, body)
    key = digest(f"{seat.id}/{order.id}")[:32]
    if (result := _first_result(snapshot, key, order)) is not None:
        return Answer(snapshot, seat, result)
    step = _decide(snapshot, seat, order)
    return Answer(record(snapshot, step, key, order.fingerprint), seat, step.result)


def _first_result(snapshot: Snapshot, key: str, order: Order) -> dict[str, Any] | None:
    where = {"table": snapshot.table_id, "order_key": key}
    if not (earlier := sql.first(LogEntry, ("fingerprint", "result"), where)):
        return None
    fingerprint, result = earlier
    if fingerprint != order.fingerprint:
        raise Overtaken("That id was already used for a different command. Use a new id.")
    first: dict[str, Any] = json.loads(result)
    return first


def _decide(snapshot: Snapshot, seat: Seat, order: Order) -> steps.Step:
    position, context = snapshot.position, context_for(snapshot)
    lateness.check_moment(snapshot, seat, order)
    if isinstance(order.command, Undo):
        entry = undo.entry_to_undo(position, seat, order.command.entry)
        row = LogEntry.objects.get(table_id=snapshot.table_id, version=entry.version)
        return undo.take_back(position, seat, entry, json.loads(row.changes), context)
    try:
        return steps.run(position, seat, order.command, context)
    except AgainstTheRules as refusal:
        if rival := lateness.who_got_there_first(snapshot, seat, order):
            raise Overtaken(f"Too late: {rival} got there first. {refusal.message}") from None
        raise
