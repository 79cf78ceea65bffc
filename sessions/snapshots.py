"""Reading a table. The last snapshot of each is kept, and trusted while its stamp holds."""

import json
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from django.db.models import IntegerField, Max, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from sessions import sql
from sessions.engine import changes
from sessions.engine.drafts import state_after
from sessions.engine.game import AnyGame
from sessions.engine.party import Party, Seat
from sessions.engine.position import RECENT_ENTRIES, Entry, Position, Status, document_of
from sessions.engine.refusals import NoSeat, NoSuchTable
from sessions.games import game_named
from sessions.models import Credential, LogEntry, Table
from sessions.tokens import digest, tidy_code
from sessions.transactions import writing

KEPT_SNAPSHOTS = 500


@dataclass(frozen=True)
class Snapshot:
    table_id: int
    code: str
    stamp: str
    salt: str
    seats_by_token: Mapping[str, int]
    position: Position

    def find_seat(self, token: str | None) -> Seat | None:
        number = self.seats_by_token.get(digest(token)) if token else None
        seat = self.position.party.seats[number] if number else None
        return None if seat is None or seat.removed else seat

    def free_seats(self) -> list[Seat]:
        """The players of an imported table who have yet to come back."""
        held = set(self.seats_by_token.values())
        return [seat for seat in self.position.party.players if seat.id not in held]

    def seat_of(self, token: str | None) -> Seat:
        if seat := self.find_seat(token):
            return seat
        raise NoSeat("You have no seat at this table. Join it with its code.")


# Whatever is still held: by the list below, by open sockets, or by a commit on its way.
_known: WeakValueDictionary[tuple[str, str], Snapshot] = WeakValueDictionary()
_kept: OrderedDict[str, Snapshot] = OrderedDict()
_kept_lock = threading.Lock()


def expect(snapshot: Snapshot) -> None:
    """Safe before the commit, since no reader meets the stamp unless that succeeds."""
    _known[snapshot.code, snapshot.stamp] = snapshot


def keep(snapshot: Snapshot) -> None:
    with _kept_lock:
        _kept[snapshot.code] = snapshot
        _kept.move_to_end(snapshot.code)
        if len(_kept) > KEPT_SNAPSHOTS:
            _kept.popitem(last=False)


def current(code: str) -> Snapshot:
    code = tidy_code(code)
    if snapshot := _if_known(code, lock=False):
        return snapshot
    # A table is read in several queries, and no command may land between them.
    with writing():
        return locked(code)


def locked(code: str) -> Snapshot:
    """The table, held until the caller's transaction ends."""
    code = tidy_code(code)
    if snapshot := _if_known(code, lock=True):
        return snapshot
    snapshot = _load(Table.objects.get(code=code))
    expect(snapshot)
    keep(snapshot)
    return snapshot


def _if_known(code: str, *, lock: bool) -> Snapshot | None:
    row = sql.first(Table, ("stamp",), {"code": code}, lock=lock)
    if row is None:
        raise NoSuchTable(f"No table has the code “{code}”. Check it with your host.")
    return _known.get((code, row[0]))


def _load(table: Table) -> Snapshot:
    game = game_named(table.game)
    if game.store is None:
        state = stored_state(game, table)
    else:
        state = _caught_up(table) or game.store.load(table.pk)
    party = Party.model_validate_json(table.party)
    tokens = dict(Credential.objects.filter(table=table).values_list("token_hash", "seat"))
    document = document_of(state, party)
    position = Position(game, table.version, state, party, document, _recent(table.pk))
    return Snapshot(table.pk, table.code, table.stamp, table.salt, tokens, position)


def told_entries(table_id: int) -> QuerySet[LogEntry]:
    """All but the silent ones, newest first."""
    rows = LogEntry.objects.filter(table_id=table_id)
    return rows.exclude(status=Status.SILENT.value).order_by("-version")


def _recent(table_id: int) -> tuple[Entry, ...]:
    """The same entries that `recent_with` keeps in play."""
    oldest_told = told_entries(table_id).values("version")[RECENT_ENTRIES - 1 : RECENT_ENTRIES]
    since = Coalesce(Subquery(oldest_told), 0, output_field=IntegerField())
    rows = LogEntry.objects.filter(table_id=table_id, version__gte=since)
    silent = Q(status=Status.SILENT.value)
    newest = rows.filter(silent).values("changed", "depends").annotate(last=Max("version"))
    kept = rows.filter(~silent | Q(version__in=newest.values("last")))
    return tuple(reversed(entries(kept.order_by("-version")[:RECENT_ENTRIES])))


def _caught_up(table: Table) -> Any:
    """The kept state, with the changes that other processes have logged since, if all are there.

    That is one query, where a game's store may need dozens.
    """
    kept = _kept.get(table.code)
    if kept is None or not 0 < table.version - kept.position.version <= RECENT_ENTRIES:
        return None
    position = kept.position
    rows = LogEntry.objects.filter(table=table, version__gte=position.version).order_by("version")
    if not (found := list(rows.values_list("version", "at", "changed", "changes"))):
        return None
    (version, at, _, _), *later = found
    # After a restore, the same version may belong to another history.
    if [(version, at)] != [(entry.version, entry.at) for entry in position.recent[-1:]]:
        return None
    document = position.document
    for _, _, changed, stored in later:
        made = json.loads(stored)
        if changes.keys_of(made) != json.loads(changed):
            return None
        document = changes.applied(document, made)
    return state_after(position.state, position.document["game"], document["game"])


def stored_state(game: AnyGame, table: Table) -> Any:
    stored = json.loads(table.state)
    for version in range(table.state_version, game.state_version):
        stored = game.upgrade(stored, version)
    return game.state_type.model_validate(stored)


def entries(rows: QuerySet[LogEntry]) -> list[Entry]:
    fields = ("version", "seat", "type", "facts", "at", "changed", "depends", "final", "status")
    read = json.loads
    return [
        Entry(
            version, seat, kind, read(facts), at, read(changed), read(needs), final, Status(status)
        )
        for version, seat, kind, facts, at, changed, needs, final, status in rows.values_list(
            *fields
        )
    ]
