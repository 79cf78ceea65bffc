"""Which devices hold a table's seats and which ask for one: as a snapshot has them, and as rows.

Write only with the table locked, and from `save_step`, which reads them again afterwards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from sessions.models import Credential, Seat, SeatAsk, SeatLink
from sessions.services.tokens import digest

# Each new address makes a phone a new device, so past this the oldest is forgotten.
MOST_DEVICES = 20
TAKE_BACK_TIME = timedelta(days=30)


@dataclass(frozen=True)
class Device:
    id: int
    seat: int
    label: str
    added_at: datetime | None
    is_given: bool
    displaced_until: datetime | None

    @property
    def can_take_back(self) -> bool:
        return self.displaced_until is not None and timezone.now() < self.displaced_until


@dataclass(frozen=True)
class Ask:
    id: int
    seat: int
    label: str
    word: str
    expires_at: datetime


@dataclass(frozen=True)
class Devices:
    """Both mappings are by the token's hash, oldest first."""

    known: Mapping[str, Device] = field(default_factory=dict)
    asking: Mapping[str, Ask] = field(default_factory=dict)
    free_seats: frozenset[int] = frozenset()

    def with_token(self, token: str | None) -> Device | None:
        return self.known.get(digest(token)) if token else None

    def signed_in(self, seat: int) -> list[Device]:
        return [it for it in self.known.values() if it.seat == seat and not it.displaced_until]

    def open_asks(self) -> dict[str, Ask]:
        return {key: ask for key, ask in self.asking.items() if timezone.now() < ask.expires_at}


def load(table_id: int) -> Devices:
    known = Credential.objects.filter(table_id=table_id).values_list(
        "token_hash", "number", "seat__number", "label", "added_at", "is_given", "displaced_until"
    )
    asking = SeatAsk.objects.filter(table_id=table_id).values_list(
        "token_hash", "pk", "seat__number", "label", "word", "expires_at"
    )
    free = Seat.objects.filter(table_id=table_id, is_free=True).values_list("number", flat=True)
    return Devices(
        {row[0]: Device(*row[1:]) for row in known},
        {row[0]: Ask(*row[1:]) for row in asking},
        frozenset(free),
    )


def of_seat(table_id: int, seat_number: int) -> QuerySet[Credential]:
    return Credential.objects.filter(table_id=table_id, seat__number=seat_number)


def add(
    table_id: int, seat_number: int, token_hash: str, label: str, *, is_given: bool = False
) -> None:
    """The device gives up any other seat at the table, which stays taken."""
    seat = Seat.objects.get(table_id=table_id, number=seat_number)
    at_table = Credential.objects.filter(table_id=table_id)
    newest = at_table.aggregate(newest=Max("number", default=0))["newest"]
    at_table.filter(token_hash=token_hash).delete()
    SeatAsk.objects.filter(table_id=table_id, token_hash=token_hash).delete()
    Seat.objects.filter(pk=seat.pk).update(is_free=False)
    seat.credentials.create(
        table_id=table_id, number=newest + 1, token_hash=token_hash, label=label, is_given=is_given
    )
    signed_in = seat.credentials.filter(displaced_until=None)
    oldest = signed_in.reverse().values_list("number", flat=True)[MOST_DEVICES:]
    sign_out(table_id, seat_number, list(oldest), can_take_back=False)
    seat.credentials.filter(displaced_until__lte=timezone.now()).delete()


def sign_out(
    table_id: int, seat_number: int, device_ids: list[int], *, can_take_back: bool
) -> None:
    if not device_ids:
        return
    devices = of_seat(table_id, seat_number).filter(number__in=device_ids)
    if can_take_back:
        devices.update(displaced_until=timezone.now() + TAKE_BACK_TIME)
    else:
        devices.delete()
    # One of these devices may have made a link, and could come back by it.
    end_links(table_id, seat_number)


def end_links(table_id: int, seat_number: int) -> None:
    SeatLink.objects.to_or_from(Seat.objects.get(table_id=table_id, number=seat_number)).delete()
