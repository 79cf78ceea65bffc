"""Adding a seat's devices, signing them out, and taking a seat back.

A device is "given" when it got its seat on somebody else's word, such as the host's. It cannot be
told from a takeover, so it can never shut an older device out for good.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.dispatch import Signal
from django.utils import timezone

from sessions import models
from sessions.engine import steps
from sessions.engine.command import Command, Facts
from sessions.engine.device_commands import LetIn, MergeSeats, SignOut, TakeSeatBack, TurnAway
from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import AgainstTheRules, NoSeat, NotFound, NotYours
from sessions.services import credentials, snapshots
from sessions.services.credentials import Ask, Device
from sessions.services.saving import context_for, save_step
from sessions.services.snapshots import Snapshot
from sessions.services.transactions import writing

# Sent before the commit, with a `table_id` and the `number` of a seat that went `into` another.
seats_merged = Signal()

# The facts for the log, and the writes to make if the step is accepted.
Plan = tuple[Facts, Callable[[], object]]


def plan(snapshot: Snapshot, sender: Device, command: Command[Any]) -> Plan | None:
    """None for a command that changes no device. Refuses before anything is written."""
    match command:
        case LetIn():
            return _let_in(snapshot, sender, command.ask)
        case TurnAway():
            _, ask = _ask_to_answer(snapshot, sender, command.ask, snapshot.devices.asking)
            return {}, models.SeatAsk.objects.filter(pk=ask.id).delete
        case SignOut():
            return {}, _sign_out(snapshot, sender, command.device)
        case MergeSeats():
            return {}, partial(_merge, snapshot.table_id, command.seat, command.into)
    return None


def _ask_to_answer(
    snapshot: Snapshot, sender: Device, ask_id: int, among: Mapping[str, Ask]
) -> tuple[str, Ask]:
    for token_hash, ask in among.items():
        if ask.id == ask_id:
            if sender.seat not in (ask.seat, snapshot.position.party.host):
                raise NotYours(msg("Only the host, or that seat’s own player, can answer."))
            return token_hash, ask
    raise NotFound(msg("That device is no longer asking. It can ask again."))


def _let_in(snapshot: Snapshot, sender: Device, ask_id: int) -> Plan:
    token_hash, ask = _ask_to_answer(snapshot, sender, ask_id, snapshot.devices.open_asks())
    party, is_own = snapshot.position.party, ask.seat == sender.seat
    facts = {"by": "player" if is_own else "host", "name": party.name_of(party.player(ask.seat))}
    is_given = sender.is_given or not is_own
    return facts, partial(
        credentials.add, snapshot.table_id, ask.seat, token_hash, ask.label, is_given=is_given
    )


def _sign_out(snapshot: Snapshot, sender: Device, device_id: int) -> Callable[[], None]:
    signed_in = [device.id for device in snapshot.devices.signed_in(sender.seat)]
    if device_id not in signed_in:
        raise NotFound(msg("That device is not signed in to your seat."))
    if len(signed_in) == 1:
        raise AgainstTheRules(msg("This is your seat’s only device. To go, leave the table."))
    return partial(
        credentials.sign_out,
        snapshot.table_id,
        sender.seat,
        [device_id],
        can_take_back=sender.is_given and device_id < sender.id,
    )


def _merge(table_id: int, number: int, into: int) -> None:
    rows = credentials.of_seat(table_id, number).filter(displaced_until=None)
    for token_hash, label in list(rows.values_list("token_hash", "label")):
        credentials.add(table_id, into, token_hash, label, is_given=True)
    seats_merged.send(models.Seat, table_id=table_id, number=number, into=into)


def newcomers(snapshot: Snapshot, seat: Seat) -> list[Device]:
    """Devices that were lately given this seat. Its older devices are told of them."""
    return [
        device
        for device in snapshot.devices.signed_in(seat.id)[1:]
        if device.is_given
        and device.added_at
        and timezone.now() < device.added_at + credentials.TAKE_BACK_TIME
    ]


def seat_to_take_back(snapshot: Snapshot, token: str | None) -> Seat | None:
    device = snapshot.devices.with_token(token)
    if device is None or not device.can_take_back:
        return None
    seat = snapshot.position.party.seats[device.seat]
    return None if seat.removed else seat


def take_back(code: str, token: str | None) -> tuple[Snapshot, Seat]:
    """Signs out, for good, every device that was given the seat after this one had it."""
    with writing():
        snapshot = snapshots.locked(code)
        if held := snapshot.find_seat(token):
            return snapshot, held
        seat, device = seat_to_take_back(snapshot, token), snapshot.devices.with_token(token)
        if seat is None or device is None:
            raise NoSeat(msg("This device has no seat to take back. Ask to be let in."))

        def change_devices() -> None:
            rows = credentials.of_seat(snapshot.table_id, seat.id)
            rows.filter(is_given=True, number__gt=device.id).delete()
            rows.filter(number=device.id).update(displaced_until=None)
            credentials.end_links(snapshot.table_id, seat.id)

        step = steps.run(snapshot.position, seat, TakeSeatBack(), context_for(snapshot))
        return save_step(snapshot, step, change_devices=change_devices), seat
