"""Opening a table, taking a seat at one, and ending it."""

from typing import Any

from django.utils import timezone

from sessions.engine import steps
from sessions.engine.device_commands import TakeHostsSeat
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, document_of
from sessions.engine.refusals import Overtaken
from sessions.engine.table_commands import (
    ClaimSeat,
    Join,
    Open,
    PartyCommand,
    check_host,
    check_unlocked,
)
from sessions.models import Group, Table
from sessions.services import credentials, groups, library, placing, snapshots
from sessions.services.saving import context_for, save_new_table, save_step
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing


class NameTaken(Overtaken):
    """A page asks “Is this you?” instead of seating a twin."""


def open_table(
    game: AnyGame,
    settings: Any,
    name: str,
    token: str,
    label: str = "",
    *,
    group: Group | None = None,
    as_guests: bool = False,
) -> tuple[Snapshot, Seat]:
    """With no group, it starts one. `as_guests` is for names that the group does not know."""
    host = Seat(id=1, name=name)
    party = Party(seats={host.id: host}, host=host.id)
    state = game.start(settings, party)
    if group:
        game.teach(state, library.lessons_of(group, game))
    position = Position(game, 0, state, party, document_of(state, party))
    with writing():
        snapshot = put_on_device(save_new_table(position), host, Open(), token, label)
        if group:
            groups.enter(group, token)
        group = group or groups.create([digest(token)])
        placing.put_in(group, snapshot, played_at=timezone.now(), as_guests=as_guests)
        return snapshot, host


def join(
    code: str,
    name: str,
    token: str,
    label: str = "",
    *,
    display: bool = False,
    may_be_twin: bool = True,
) -> tuple[Snapshot, Seat]:
    """A token that already has a seat keeps it, so a repeated request adds no second seat."""
    with writing():
        snapshot = snapshots.locked(code)
        party = snapshot.position.party
        if seat := snapshot.find_seat(token):
            return snapshot, seat
        check_unlocked(party)
        namesakes = [] if display else party.players_called(name)
        for seat in namesakes:
            if seat in snapshot.free_seats():
                return put_on_device(snapshot, seat, ClaimSeat(), token, label), seat
        if namesakes and not may_be_twin:
            raise NameTaken(msg("{name} already has a seat here.", name=namesakes[0].name))
        seat = Seat(id=max(party.seats) + 1, name=name, display=display)
        return put_on_device(snapshot, seat, Join(), token, label), seat


def claim(code: str, seat_id: int, token: str, label: str = "") -> tuple[Snapshot, Seat]:
    """Takes a seat that nobody holds."""
    with writing():
        snapshot = snapshots.locked(code)
        if seat := snapshot.find_seat(token):
            return snapshot, seat
        seat = snapshot.position.party.player(seat_id)
        if seat not in snapshot.free_seats():
            raise Overtaken(msg("That seat is taken. If it is yours, ask to be let in."))
        return put_on_device(snapshot, seat, ClaimSeat(), token, label), seat


def take_hosts_seat(code: str, token: str, label: str = "") -> tuple[Snapshot, Seat]:
    """For whoever runs the server. The host's other devices stay signed in."""
    with writing():
        snapshot = snapshots.locked(code)
        party = snapshot.position.party
        host = party.seats[party.host]
        if snapshot.find_seat(token) == host:
            return snapshot, host
        return put_on_device(snapshot, host, TakeHostsSeat(), token, label, is_given=True), host


def put_on_device(
    snapshot: Snapshot,
    seat: Seat,
    command: PartyCommand,
    token: str,
    label: str,
    *,
    is_given: bool = False,
) -> Snapshot:
    def sign_in() -> None:
        credentials.add(snapshot.table_id, seat.id, digest(token), label, is_given=is_given)

    step = steps.run(snapshot.position, seat, command, context_for(snapshot))
    return save_step(snapshot, step, change_devices=sign_in)


def free_every_seat(code: str) -> Table:
    """Leaves the table as after an import, for whoever has its code."""
    with writing():
        table = Table.objects.for_listing().get(pk=snapshots.locked(code).table_id)
        table.seats.update(is_free=True)
        table.credentials.all().delete()
        return table


def delete_table(code: str, token: str | None) -> Snapshot:
    """Open sockets close within seconds, when the hub next checks the stamps."""
    with writing():
        snapshot = snapshots.locked(code)
        check_host(
            snapshot.position.party,
            snapshot.seat_of(token),
            msg("Only the host, {host}, can delete the table."),
        )
        if snapshot.position.plays_ended:
            placing.group_of(snapshot)
        Table.objects.filter(pk=snapshot.table_id).delete()
        return snapshot
