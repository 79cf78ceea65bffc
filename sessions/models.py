from django.db import models

from sessions.engine.position import Status


class Table(models.Model):
    code = models.CharField(max_length=12, unique=True)
    game = models.CharField(max_length=60)
    version = models.PositiveIntegerField(default=0)
    # New with every change. A restored backup can repeat a version, but never a stamp.
    stamp = models.CharField(max_length=16)
    # Makes the ids of this table's things unlike any other table's.
    salt = models.CharField(max_length=16)
    # JSON is kept as text throughout, since PostgreSQL's jsonb would reorder its keys.
    party = models.TextField()
    state = models.TextField(blank=True)
    state_version = models.PositiveSmallIntegerField()
    summary = models.TextField(blank=True)
    opened_at = models.DateTimeField()
    played_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.code


class Credential(models.Model):
    """Proof of a seat. A browser uses one token at all its tables; an API client gets one each."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="credentials", db_index=False)
    seat = models.PositiveIntegerField()
    token_hash = models.CharField(max_length=64, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seat"], name="one_token_for_a_seat"),
            models.UniqueConstraint(fields=["table", "token_hash"], name="one_seat_for_a_token"),
        ]

    def __str__(self) -> str:
        return f"seat {self.seat}"


class SeatLink(models.Model):
    """Moves a seat to the device that first uses it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="links", db_index=False)
    seat = models.PositiveIntegerField()
    maker = models.PositiveIntegerField()
    key_hash = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seat"], name="one_link_for_a_seat")
        ]

    def __str__(self) -> str:
        return f"link to seat {self.seat}"


class LogEntry(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    version = models.PositiveIntegerField()
    seat = models.PositiveIntegerField(null=True)
    type = models.CharField(max_length=64)
    facts = models.TextField()
    at = models.DateTimeField()
    status = models.CharField(max_length=8, choices=[(s.value, s.value) for s in Status])
    final = models.TextField(blank=True)
    changed = models.TextField(default="[]")
    depends = models.TextField(default="[]")
    changes = models.TextField(default="[]")
    # A hash of the seat and the client's id, so that an anonymous entry names nobody.
    order_key = models.CharField(max_length=32)
    fingerprint = models.CharField(max_length=32, blank=True)
    result = models.TextField(default="{}")

    class Meta:
        verbose_name_plural = "log entries"
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="one_entry_for_a_version"),
            models.UniqueConstraint(fields=["table", "order_key"], name="an_order_counts_once"),
        ]

    def __str__(self) -> str:
        return f"{self.version} {self.type}"
