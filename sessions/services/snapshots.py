"""Reading a table, through the one cache of its state.

A cached snapshot is used while its stamp is the one on the table's row. Every saved step writes a
new stamp, and so does `Table.objects.filter(...).mark_changed()`. Without the cache, a command
in the benchmark takes three to four times the CPU.
"""

import json
import threading
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.position import Position, document_of
from sessions.engine.refusals import NoSeat, NoSuchTable
from sessions.games import game_named
from sessions.models import LogEntry, Table
from sessions.services import credentials, entries, parties, raw_sql
from sessions.services.credentials import Devices
from sessions.services.tokens import tidy_code
from sessions.services.transactions import writing

CACHED_TABLES = 500


@dataclass(frozen=True)
class Snapshot:
    """A table as it was stored at one moment."""

    table_id: int
    code: str
    stamp: str
    salt: str
    devices: Devices
    position: Position
    successor: str = ""

    @property
    def url(self) -> str:
        return reverse("table", args=[self.code])

    def find_seat(self, token: str | None) -> Seat | None:
        device = self.devices.with_token(token)
        if device is None or device.displaced_until:
            return None
        seat = self.position.party.seats[device.seat]
        return None if seat.removed else seat

    def free_seats(self) -> list[Seat]:
        """The players of an imported table who have not claimed their seats."""
        return [seat for seat in self.position.party.players if seat.id in self.devices.free_seats]

    def seat_of(self, token: str | None) -> Seat:
        if seat := self.find_seat(token):
            return seat
        raise NoSeat(msg("You have no seat at this table. Join it with its code."))


_cache: OrderedDict[str, Snapshot] = OrderedDict()
_cache_lock = threading.Lock()


def remember(snapshot: Snapshot) -> None:
    """Safe before the commit: if that fails, no row has this stamp, so it is never used."""
    with _cache_lock:
        _cache[snapshot.code] = snapshot
        _cache.move_to_end(snapshot.code)
        if len(_cache) > CACHED_TABLES:
            _cache.popitem(last=False)


def all_cached() -> list[Snapshot]:
    """Each as it was last read or saved by this process."""
    with _cache_lock:
        return list(_cache.values())


def current(code: str) -> Snapshot:
    code = tidy_code(code)
    if snapshot := _cached(code, lock=False):
        return snapshot
    # A table is read in several queries, and no command may be saved between them.
    with writing():
        return locked(code)


def locked(code: str) -> Snapshot:
    """The table, locked until the caller's transaction ends."""
    code = tidy_code(code)
    if snapshot := _cached(code, lock=True):
        return snapshot
    snapshot = _load(Table.objects.get(code=code))
    remember(snapshot)
    return snapshot


def _cached(code: str, *, lock: bool) -> Snapshot | None:
    row = raw_sql.first(Table, ("stamp",), {"code": code}, lock=lock)
    if row is None:
        with _cache_lock:
            _cache.pop(code, None)
        raise NoSuchTable(
            msg("No table has the code “{code}”. Check it with your host.", code=code)
        )
    snapshot = _cache.get(code)
    return snapshot if snapshot and snapshot.stamp == row[0] else None


def _load(table: Table) -> Snapshot:
    game, party = game_named(table.game), parties.load(table)
    state = game.store.load(table.pk) if game.store else stored_state(game, table)
    recent = entries.load(game, LogEntry.objects.filter(table=table).recent())
    document = document_of(state, party)
    position = Position(game, table.version, state, party, document, tuple(reversed(recent)))
    devices = credentials.load(table.pk)
    successor = table.successor if table.archived else ""
    return Snapshot(table.pk, table.code, table.stamp, table.salt, devices, position, successor)


def stored_state(game: AnyGame, table: Table) -> Any:
    stored = json.loads(table.state)
    for version in range(table.state_version, game.state_version):
        stored = game.upgrade(stored, version)
    return game.state_type.model_validate(stored)
