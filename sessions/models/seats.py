from collections.abc import Iterable
from typing import Self

from django.db import models
from django.utils import timezone

from sessions.engine.data import NAME_LENGTH
from sessions.models.table import Table


class SeatQuerySet(models.QuerySet["Seat"]):
    def held_with(self, token_hashes: Iterable[str]) -> Self:
        return self.filter(credential__token_hash__in=token_hashes, removed=False)

    def with_tables(self) -> Self:
        """The latest played first, with all that the home page shows."""
        return (
            self.select_related("table")
            .defer("table__state")
            .prefetch_related("table__seats", "table__past_games")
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
    """Proof of a seat. A browser uses one token at all its tables; an API client gets one each."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="credential")
    # The seat's table, repeated for the constraint below.
    table = models.ForeignKey(Table, models.CASCADE, related_name="credentials", db_index=False)
    token_hash = models.CharField(max_length=64, db_index=True)

    class Meta:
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
    expires_at = models.DateTimeField()

    objects = SeatLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"link to {self.seat}"
