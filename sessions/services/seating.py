"""Opening a table, taking a seat at one, and ending it."""

from typing import Any

from sessions.engine import steps
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, document_of
from sessions.engine.refusals import Overtaken
from sessions.engine.table_commands import ClaimSeat, Join, Open, PartyCommand, check_host
from sessions.models import Table
from sessions.services import snapshots
from sessions.services.saving import context_for, save_new_table, save_step
from sessions.services.snapshots import Snapshot
from sessions.services.transactions import writing


def open_table(game: AnyGame, settings: Any, name: str, token: str) -> tuple[Snapshot, Seat]:
    host = Seat(id=1, name=name)
    party = Party(seats={host.id: host}, host=host.id)
    state = game.start(settings, party)
    position = Position(game, 0, state, party, document_of(state, party))
    with writing():
        return put_on_device(save_new_table(position), host, token, Open()), host


def join(code: str, name: str, token: str, *, display: bool = False) -> tuple[Snapshot, Seat]:
    """A token that already has a seat keeps it, so a repeated request adds no second seat."""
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
            raise Overtaken(
                msg("That seat is taken. If it is yours, ask the host for a link to it.")
            )
        return put_on_device(snapshot, seat, token, ClaimSeat()), seat


def put_on_device(snapshot: Snapshot, seat: Seat, token: str, command: PartyCommand) -> Snapshot:
    """Signs out whoever held the seat."""
    step = steps.run(snapshot.position, seat, command, context_for(snapshot))
    return save_step(snapshot, step, sign_in=(seat.id, token))


def delete_table(code: str, token: str | None) -> Snapshot:
    """Open sockets close within seconds, when the hub next checks the stamps."""
    with writing():
        snapshot = snapshots.locked(code)
        check_host(
            snapshot.position.party,
            snapshot.seat_of(token),
            msg("Only the host, {host}, can delete the table."),
        )
        Table.objects.filter(pk=snapshot.table_id).delete()
        return snapshot
