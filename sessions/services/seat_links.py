"""Putting an existing seat on a device: by a one-use link, or because nobody holds it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from sessions import models
from sessions.engine.messages import msg
from sessions.engine.party import Seat
from sessions.engine.refusals import AgainstTheRules, NotFound
from sessions.engine.table_commands import MoveSeat, check_host
from sessions.services import seating, snapshots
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
        return _new_link(snapshot, seat_to_move(snapshot, asker, seat_id), asker.id)


def recovery_link(code: str, seat_id: int | None) -> tuple[Seat, Link]:
    """For whoever runs the server, who needs no seat. By default it is to the host's."""
    with writing():
        snapshot = snapshots.locked(code)
        party = snapshot.position.party
        seat = party.player(party.host if seat_id is None else seat_id)
        return seat, _new_link(snapshot, seat, seat.id)


def _new_link(snapshot: Snapshot, seat: Seat, maker: int) -> Link:
    key, expires_at = new_token(), timezone.now() + LINK_LIFE
    seats = models.Seat.objects.filter(table_id=snapshot.table_id)
    columns = {"key_hash": digest(key), "maker": seats.get(number=maker), "expires_at": expires_at}
    models.SeatLink.objects.update_or_create(seat=seats.get(number=seat.id), defaults=columns)
    return Link(key, f"/t/{snapshot.code}/claim/{key}/", expires_at)


def linked_seat(snapshot: Snapshot, key: str) -> Seat:
    """Does not use the link up, since chat apps and cameras open links by themselves."""
    links = models.SeatLink.objects.usable().select_related("seat")
    link = links.filter(seat__table_id=snapshot.table_id, key_hash=digest(key)).first()
    if link is None:
        raise NotFound(msg("This link has been used, replaced or has run out. Ask for a new one."))
    return snapshot.position.party.seats[link.seat.number]


def use_link(code: str, key: str, token: str) -> tuple[Snapshot, Seat]:
    with writing():
        snapshot = snapshots.locked(code)
        seat, held = linked_seat(snapshot, key), snapshot.find_seat(token)
        if held == seat:
            return snapshot, seat
        if held and held.id == snapshot.position.party.host:
            raise AgainstTheRules(
                msg(
                    "This device holds the host’s seat, which it would lose. "
                    "Open the link on another device, or in a private window."
                )
            )
        return seating.put_on_device(snapshot, seat, token, MoveSeat()), seat
