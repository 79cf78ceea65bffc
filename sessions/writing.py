"""Storing a step. Only the command path and seating call this."""

import secrets
from dataclasses import replace
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from pydantic_core import to_json

from sessions import snapshots, sql
from sessions.engine.position import Status
from sessions.engine.steps import Context, Step
from sessions.live.hub import hub
from sessions.models import LogEntry, Table
from sessions.snapshots import Snapshot
from sessions.tokens import new_stamp

dice: Random = secrets.SystemRandom()


def dump(value: Any) -> str:
    return to_json(value).decode()


def context_for(snapshot: Snapshot) -> Context:
    return Context(timezone.now(), dice, snapshot.salt, hub.here(snapshot.table_id))


def record(before: Snapshot, step: Step, order_key: str = "", fingerprint: str = "") -> Snapshot:
    after = replace(before, stamp=new_stamp(), position=step.position)
    _save_table(before, after, step)
    _save_entry(after.table_id, step, order_key or new_stamp(), fingerprint)
    snapshots.expect(after)
    # Not a partial: Django names a failed callback by its __qualname__.
    transaction.on_commit(lambda: _announce(after), robust=True)
    return after


def _save_table(before: Snapshot, after: Snapshot, step: Step) -> None:
    position, game = step.position, step.position.game
    is_new = before.position.version == 0
    columns: dict[str, Any] = {
        "version": position.version,
        "stamp": after.stamp,
        "party": dump(position.document["party"]),
        "summary": game.summary(position.state, position.party),
        "state_version": game.state_version,
        "played_at": step.entry.at,
    }
    if game.store:
        game.store.save(after.table_id, None if is_new else before.position.state, position.state)
    else:
        columns["state"] = dump(position.document["game"])
    sql.update(Table, columns, {"id": after.table_id})


def _save_entry(table_id: int, step: Step, order_key: str, fingerprint: str) -> None:
    entry = step.entry
    columns = {
        "table": table_id,
        "version": entry.version,
        "seat": entry.seat,
        "type": entry.type,
        "facts": dump(entry.facts),
        "at": entry.at,
        "status": entry.status.value,
        "final": entry.final,
        "changed": dump(entry.changed),
        "depends": dump(entry.depends),
        # No other is ever undone, and autosaved text would swell the log.
        "changes": dump(step.changes if entry.status is Status.STANDING else []),
        "order_key": order_key,
        "fingerprint": fingerprint,
        "result": dump(step.result),
    }
    sql.insert(LogEntry, columns)
    for version, status in step.settled.items():
        sql.update(LogEntry, {"status": status.value}, {"table": table_id, "version": version})


def _announce(snapshot: Snapshot) -> None:
    snapshots.keep(snapshot)
    hub.announce(snapshot)
