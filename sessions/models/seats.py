# Not translated: these names are for programmers.

from collections.abc import Iterable
from typing import Self

from django.db import models
from django.utils import timezone

from sessions.engine.data import NAME_LENGTH
from sessions.models.table import Table


class SeatQuerySet(models.QuerySet["Seat"]):
    def held_with(self, token_hashes: Iterable[str]) -> Self:
        return self.filter(
            credentials__token_hash__in=token_hashes,
            credentials__displaced_until=None,
            removed=False,
        )

    def with_tables(self) -> Self:
        """The latest played first, with all that the home page shows."""
        return (
            self.select_related("table")
            .defer("table__state")
            .prefetch_related("table__seats")
            .order_by("-table__played_at")
        )


class Seat(models.Model):
    """A player or a shared display. A removed seat keeps its row, since the log refers to it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    # From 1 at each table. The rules, the log and the API know a seat by this.
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)
    display = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    # At an imported table, until its player is back. Anyone with the code can take it.
    is_free = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_for_a_number")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_player(self) -> bool:
        return not self.display and not self.removed


class Credential(models.Model):
    """A device's proof of a seat. A browser has one token for all tables, a program one each."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="credentials")
    # The seat's table, repeated for the constraint below.
    table = models.ForeignKey(Table, models.CASCADE, related_name="credentials", db_index=False)
    # Above that of every other device at its table. Pages and the API know a device by this.
    number = models.PositiveIntegerField(default=1)
    token_hash = models.CharField(max_length=64, db_index=True)
    # Such as "iPhone, Safari". Empty for a program.
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Null if it is from version 0.1.0.
    added_at = models.DateTimeField(null=True, default=timezone.now)
    # It got the seat on the word of somebody other than the seat's player.
    is_given = models.BooleanField(default=False)
    # Set when a given device signs this one out. Until then, it can take the seat back.
    displaced_until = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "token_hash"], name="one_seat_for_a_token")
        ]

    def __str__(self) -> str:
        return f"token of {self.seat}"


class SeatLinkQuerySet(models.QuerySet["SeatLink"]):
    def usable(self) -> Self:
        """A link to somebody else's seat works only while its maker is the host."""
        may_give = models.Q(maker=models.F("seat")) | models.Q(maker=models.F("seat__table__host"))
        return self.filter(may_give, expires_at__gt=timezone.now(), seat__removed=False)

    def to_or_from(self, seat: Seat) -> Self:
        return self.filter(models.Q(seat=seat) | models.Q(maker=seat))


class SeatLink(models.Model):
    """Moves a seat to the device that first uses it."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="link")
    maker = models.ForeignKey(Seat, models.CASCADE, related_name="links_made")
    key_hash = models.CharField(max_length=64)
    # Made on a given device, so the device that uses it counts as given too.
    is_given = models.BooleanField(default=False)
    # Made by `companion recover`.
    is_from_server = models.BooleanField(default=False)
    expires_at = models.DateTimeField()

    objects = SeatLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"link to {self.seat}"


class SeatAsk(models.Model):
    """A device with no seat asks for one that is taken. The host or that seat answers."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="asks")
    # The seat's table, repeated for the constraints below.
    table = models.ForeignKey(Table, models.CASCADE, related_name="asks", db_index=False)
    token_hash = models.CharField(max_length=64)
    label = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Shown to both sides, so that the right device is let in.
    word = models.CharField(max_length=20)
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "token_hash"], name="one_ask_for_a_token"),
            models.UniqueConstraint(fields=["table", "word"], name="one_ask_for_a_word"),
        ]

    def __str__(self) -> str:
        return f"ask for {self.seat}"
