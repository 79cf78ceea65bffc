# Not translated: these names are for programmers.

from typing import Self

from django.db import models
from django.db.models.functions import Coalesce

from sessions.engine.position import RECENT_ENTRIES, Status
from sessions.fields import MessageField
from sessions.models.table import Table

_SILENT = models.Q(status=Status.SILENT.value)


class LogEntryQuerySet(models.QuerySet["LogEntry"]):
    """Each of these is for the entries of one table."""

    def shown(self) -> Self:
        """All but the silent ones, newest first."""
        return self.exclude(_SILENT).order_by("-version")

    def recent(self) -> Self:
        """The entries that `position.recent_with` keeps during play, newest first."""
        oldest_shown = self.shown().values("version")[RECENT_ENTRIES - 1 : RECENT_ENTRIES]
        since = Coalesce(models.Subquery(oldest_shown), 0, output_field=models.IntegerField())
        rows = self.filter(version__gte=since)
        autosaves = rows.filter(_SILENT).values("changed", "depends")
        newest = autosaves.annotate(last=models.Max("version")).values("last")
        kept = rows.filter(~_SILENT | models.Q(version__in=newest))
        return kept.order_by("-version")[:RECENT_ENTRIES]


class LogEntry(models.Model):
    """One accepted command: the facts for its sentence, and the changes that undo reverses."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    version = models.PositiveIntegerField()
    # The seat's number. Null for an anonymous command.
    seat = models.PositiveIntegerField(null=True)
    type = models.CharField(max_length=64)
    facts = models.TextField()
    # The game's `facts_version` when the entry was written.
    facts_version = models.PositiveSmallIntegerField(default=1, db_default=1)
    at = models.DateTimeField()
    status = models.CharField(max_length=8, choices=[(s.value, s.value) for s in Status])
    # Why it cannot be undone, if it cannot.
    final = MessageField(blank=True)
    changed = models.TextField(default="[]")
    depends = models.TextField(default="[]")
    changes = models.TextField(default="[]")
    # A hash of the seat and the client's id, so that an anonymous entry names nobody.
    order_key = models.CharField(max_length=32)
    order_id = models.CharField(max_length=64, blank=True, default="", db_default="")
    # A hash of the command, to tell a retry from another command with the same id.
    fingerprint = models.CharField(max_length=32, blank=True)
    result = models.TextField(default="{}")

    objects = LogEntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "log entries"
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="one_entry_for_a_version"),
            models.UniqueConstraint(fields=["table", "order_key"], name="an_order_counts_once"),
        ]

    def __str__(self) -> str:
        return f"{self.version} {self.type}"
