"""Opening a table, and taking a seat at one."""

from dataclasses import replace
from typing import Any

from django.utils import timezone

from sessions import snapshots
from sessions.engine import steps
from sessions.engine.game import AnyGame
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, document_of
from sessions.engine.table_commands import Join, Open, PartyCommand
from sessions.models import Credential, Table
from sessions.snapshots import Snapshot
from sessions.tokens import digest, new_code, new_stamp
from sessions.writing import context_for, record, writing


def open_table(game: AnyGame, settings: Any, name: str, token: str) -> tuple[Snapshot, Seat]:
    host = Seat(id=1, name=name)
    party = Party(seats={host.id: host}, host=host.id)
    state = game.start(settings, party)
    position = Position(game, 0, state, party, document_of(state, party))
    with writing():
        table = new_table(game)
        empty = Snapshot(table.pk, table.code, table.stamp, table.salt, {}, position)
        return _seat(empty, host, token, Open()), host


def new_table(game: AnyGame) -> Table:
    while Table.objects.filter(code=(code := new_code())).exists():
        pass
    now = timezone.now()
    return Table.objects.create(
        code=code,
        game=game.slug,
        stamp=new_stamp(),
        salt=new_stamp(),
        state_version=game.state_version,
        opened_at=now,
        played_at=now,
    )


def join(code: str, name: str, token: str, *, display: bool = False) -> tuple[Snapshot, Seat]:
    """A token that already has a seat keeps it, so a doubled tap makes no double."""
    with writing():
        snapshot = snapshots.locked(code)
        if seat := snapshot.find_seat(token):
            return snapshot, seat
        seat = Seat(id=max(snapshot.position.party.seats) + 1, name=name, display=display)
        return _seat(snapshot, seat, token, Join()), seat


def _seat(snapshot: Snapshot, seat: Seat, token: str, command: PartyCommand) -> Snapshot:
    step = steps.run(snapshot.position, seat, command, context_for(snapshot))
    Credential.objects.update_or_create(
        table_id=snapshot.table_id, token_hash=digest(token), defaults={"seat": seat.id}
    )
    tokens = {**snapshot.seats_by_token, digest(token): seat.id}
    return record(replace(snapshot, seats_by_token=tokens), step)
