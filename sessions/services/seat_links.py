"""Moving a seat to another device by a one-use link, which signs its other devices out."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from sessions import models
from sessions.engine import steps
from sessions.engine.device_commands import Authority, MoveSeat
from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import AgainstTheRules, NotFound
from sessions.engine.table_commands import check_host
from sessions.services import credentials, snapshots
from sessions.services.saving import context_for, save_step
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest, new_token
from sessions.services.transactions import writing

LINK_LIFE = timedelta(hours=1)


@dataclass(frozen=True)
class Link:
    key: str
    path: str
    expires_at: datetime


def seat_to_move(snapshot: Snapshot, asker: Seat, seat_id: int) -> Seat:
    party = snapshot.position.party
    if seat_id != asker.id or asker.display:
        check_host(party, asker, msg("Only the host, {host}, can move another seat."))
    return party.player(seat_id)


def make_link(code: str, token: str | None, seat_id: int) -> Link:
    with writing():
        snapshot = snapshots.locked(code)
        asker = snapshot.seat_of(token)
        seat, device = seat_to_move(snapshot, asker, seat_id), snapshot.devices.with_token(token)
        return _new_link(snapshot, seat, asker.id, is_given=bool(device and device.is_given))


def recovery_link(code: str, seat_id: int | None) -> tuple[Seat, Link]:
    """For whoever runs the server, who needs no seat. By default it is to the host's."""
    with writing():
        snapshot = snapshots.locked(code)
        party = snapshot.position.party
        seat = party.player(party.host if seat_id is None else seat_id)
        return seat, _new_link(snapshot, seat, seat.id, is_from_server=True)


def _new_link(
    snapshot: Snapshot,
    seat: Seat,
    maker: int,
    *,
    is_given: bool = False,
    is_from_server: bool = False,
) -> Link:
    key, expires_at = new_token(), timezone.now() + LINK_LIFE
    seats = models.Seat.objects.filter(table_id=snapshot.table_id)
    columns = {
        "key_hash": digest(key),
        "maker": seats.get(number=maker),
        "expires_at": expires_at,
        "is_given": is_given,
        "is_from_server": is_from_server,
    }
    models.SeatLink.objects.update_or_create(seat=seats.get(number=seat.id), defaults=columns)
    return Link(key, reverse("claim-seat", args=[snapshot.code, key]), expires_at)


def linked_seat(snapshot: Snapshot, key: str) -> Seat:
    """Does not use the link up, since chat apps and cameras open links by themselves."""
    return snapshot.position.party.seats[_link_with(snapshot, key).seat.number]


def _link_with(snapshot: Snapshot, key: str) -> models.SeatLink:
    links = models.SeatLink.objects.usable().select_related("seat", "maker")
    link = links.filter(seat__table_id=snapshot.table_id, key_hash=digest(key)).first()
    if link is None:
        raise NotFound(msg("This link has been used, replaced or has run out. Ask for a new one."))
    return link


def use_link(code: str, key: str, token: str, label: str = "") -> tuple[Snapshot, Seat]:
    with writing():
        snapshot = snapshots.locked(code)
        link, held = _link_with(snapshot, key), snapshot.find_seat(token)
        seat = snapshot.position.party.seats[link.seat.number]
        # The server's link still has work to do here: it signs a stolen phone out.
        if held == seat and not link.is_from_server:
            return snapshot, seat
        if held and held != seat and held.id == snapshot.position.party.host:
            raise AgainstTheRules(
                msg(
                    "This device holds the host’s seat, which it would lose. "
                    "Open the link on another device, or in a private window."
                )
            )
        return _move(snapshot, seat, link, token, label), seat


def _move(
    snapshot: Snapshot, seat: Seat, link: models.SeatLink, token: str, label: str
) -> Snapshot:
    by: Authority = "player" if link.maker == link.seat else "host"
    by = "server" if link.is_from_server else by
    is_given = link.is_given or by == "host"

    def change_devices() -> None:
        table_id, others = snapshot.table_id, snapshot.devices.signed_in(seat.id)
        credentials.sign_out(table_id, seat.id, [it.id for it in others], can_take_back=is_given)
        if by == "server":
            credentials.of_seat(table_id, seat.id).delete()
        credentials.add(table_id, seat.id, digest(token), label, is_given=is_given)
        credentials.end_links(table_id, seat.id)

    context = context_for(snapshot)
    step = steps.run(snapshot.position, seat, MoveSeat(), context, by=by, name=link.maker.name)
    return save_step(snapshot, step, change_devices=change_devices)
