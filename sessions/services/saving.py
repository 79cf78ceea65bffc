"""The one way to write a table. Commands, opening, joining, claiming and importing all end here."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any

from django.db import DataError, IntegrityError, transaction
from django.dispatch import Signal
from django.utils import timezone
from pydantic_core import to_json

from sessions.engine.messages import msg
from sessions.engine.position import Entry, Position
from sessions.engine.refusals import AgainstTheRules
from sessions.engine.steps import Context, Step
from sessions.models import LogEntry, Seat, Table
from sessions.services import (
    credentials,
    entries,
    parties,
    pictures,
    presence,
    raw_sql,
    recording,
    snapshots,
)
from sessions.services.credentials import Devices
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest, new_code, new_stamp
from sessions.services.transactions import writing

# Sent with the new `snapshot`, once a step is committed.
step_saved = Signal()
# Sent with a `table_id`, once a change that is no step is committed.
rows_saved = Signal()

dice: Random = secrets.SystemRandom()


def context_for(snapshot: Snapshot, order_id: str = "") -> Context:
    here = presence.ActiveSeats(snapshot.table_id, snapshot.position.party.seats)
    return Context(timezone.now(), dice, snapshot.salt, here, order_id)


def save_new_table(position: Position) -> Snapshot:
    """Inside a transaction. The table has no log yet, and nobody holds its seats."""
    while Table.objects.filter(code=(code := new_code())).exists():
        pass
    now = timezone.now()
    table = Table.objects.create(
        code=code,
        game=position.game.slug,
        salt=new_stamp(),
        state_version=position.game.state_version,
        opened_at=now,
        played_at=now,
    )
    parties.save(table.pk, None, position.party)
    stamp = _save_state(table.pk, None, position, now)
    return Snapshot(table.pk, code, stamp, table.salt, Devices(), position)


def save_step(
    before: Snapshot,
    step: Step,
    order_key: str = "",
    fingerprint: str = "",
    *,
    change_devices: Callable[[], object] | None = None,
    time_zone: str = "",
) -> Snapshot:
    """Inside a transaction, with the table locked. `change_devices` runs once the seats exist.

    `time_zone` dates a play that this step ends.
    """
    table_id, position = before.table_id, step.position
    parties.save(table_id, before.position.party, position.party)
    if change_devices:
        change_devices()
    devices = credentials.load(table_id) if change_devices else before.devices
    recording.follow(before, step, time_zone)
    _save_entry(table_id, step, order_key or new_stamp(), fingerprint)
    stamp = _save_state(table_id, before.position, position, step.entry.at)
    after = replace(before, stamp=stamp, devices=devices, position=position, successor="")
    snapshots.remember(after)
    transaction.on_commit(lambda: step_saved.send(Table, snapshot=after), robust=True)
    return after


def save_imported(
    position: Position,
    log: Iterable[Entry],
    token: str,
    label: str,
    images: Iterable[bytes] = (),
    *,
    then: Callable[[Snapshot], object] = lambda snapshot: None,
) -> Snapshot:
    """A new table, whole or not at all. The token takes the host's seat, and the others are free.

    `position` must have been checked, and the entries' facts be at the game's `facts_version`.
    `then` runs in the same transaction.
    """
    # Prepared first, since on SQLite every other table waits while this one is written.
    columns = (entries.columns(position.game, it, f"imported-{it.version}") for it in log)
    rows = raw_sql.Batch(LogEntry, columns)
    try:
        with writing():
            snapshot = save_new_table(position)
            rows.insert(table=snapshot.table_id)
            pictures.save_all(snapshot.table_id, images)
            Seat.objects.filter(table_id=snapshot.table_id).update(is_free=True)
            credentials.add(snapshot.table_id, position.party.host, digest(token), label)
            then(snapshot)
            return snapshots.locked(snapshot.code)
    except (IntegrityError, DataError, OverflowError):
        raise AgainstTheRules(msg("“state” holds a value that is out of its range.")) from None


def _save_state(table_id: int, before: Position | None, after: Position, now: datetime) -> str:
    """Gives the table's new stamp. Call it last, since saving any other row may change that."""
    game, stamp = after.game, new_stamp()
    columns: dict[str, Any] = {
        "version": after.version,
        "stamp": stamp,
        "summary": game.summary(after.state, after.party),
        "players": "\n".join(game.player_names(after.state, after.party)),
        "state_version": game.state_version,
        "played_at": now,
        "finished": after.result is not None,
        "archived": False,
    }
    if game.store:
        game.store.save(table_id, before.state if before else None, after.state)
    else:
        columns["state"] = to_json(after.document["game"]).decode()
    raw_sql.update(Table, columns, {"id": table_id})
    return stamp


def _save_entry(table_id: int, step: Step, order_key: str, fingerprint: str) -> None:
    game = step.position.game
    columns = entries.columns(game, step.entry, order_key, fingerprint, step.changes, step.result)
    raw_sql.insert(LogEntry, {"table": table_id, **columns})
    for version, status in step.settled.items():
        LogEntry.objects.filter(table_id=table_id, version=version).update(status=status.value)
