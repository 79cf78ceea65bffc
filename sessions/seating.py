"""Opening a table, taking a seat at one, and ending it."""

from dataclasses import replace
from typing import Any

from django.db.models import Q
from django.utils import timezone

from sessions import snapshots
from sessions.engine import steps
from sessions.engine.game import AnyGame
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, document_of
from sessions.engine.refusals import Overtaken
from sessions.engine.table_commands import ClaimSeat, Join, Open, PartyCommand, check_host
from sessions.models import Credential, SeatLink, Table
from sessions.snapshots import Snapshot
from sessions.tokens import digest, new_code, new_stamp
from sessions.transactions import writing
from sessions.writing import context_for, record


def open_table(game: AnyGame, settings: Any, name: str, token: str) -> tuple[Snapshot, Seat]:
    host = Seat(id=1, name=name)
    party = Party(seats={host.id: host}, host=host.id)
    state = game.start(settings, party)
    position = Position(game, 0, state, party, document_of(state, party))
    with writing():
        table = new_table(game)
        empty = Snapshot(table.pk, table.code, table.stamp, table.salt, {}, position)
        return put_on_device(empty, host, token, Open()), host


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
        for seat in snapshot.free_seats():
            if seat.name.casefold() == name.casefold() and not display:
                return put_on_device(snapshot, seat, token, ClaimSeat()), seat
        seat = Seat(id=max(snapshot.position.party.seats) + 1, name=name, display=display)
        return put_on_device(snapshot, seat, token, Join()), seat


def claim(code: str, seat_id: int, token: str) -> tuple[Snapshot, Seat]:
    """Takes a seat that nobody holds."""
    with writing():
        snapshot = snapshots.locked(code)
        if seat := snapshot.find_seat(token):
            return snapshot, seat
        seat = snapshot.position.party.player(seat_id)
        if seat not in snapshot.free_seats():
            raise Overtaken("That seat is taken. If it is yours, ask the host for a link to it.")
        return put_on_device(snapshot, seat, token, ClaimSeat()), seat


def put_on_device(snapshot: Snapshot, seat: Seat, token: str, command: PartyCommand) -> Snapshot:
    """Signs out whoever held the seat. The step's new stamp tells every process."""
    step = steps.run(snapshot.position, seat, command, context_for(snapshot))
    credentials = Credential.objects.filter(table_id=snapshot.table_id)
    credentials.filter(Q(seat=seat.id) | Q(token_hash=digest(token))).delete()
    credentials.create(table_id=snapshot.table_id, seat=seat.id, token_hash=digest(token))
    # A lost phone's links go with it.
    SeatLink.objects.filter(Q(seat=seat.id) | Q(maker=seat.id), table_id=snapshot.table_id).delete()
    tokens = dict(credentials.values_list("token_hash", "seat"))
    return record(replace(snapshot, seats_by_token=tokens), step)


def delete_table(code: str, token: str | None) -> Snapshot:
    """Open sockets close when the hub next looks at the stamps."""
    with writing():
        snapshot = snapshots.locked(code)
        check_host(snapshot.position.party, snapshot.seat_of(token), "delete the table")
        Table.objects.filter(pk=snapshot.table_id).delete()
        return snapshot
