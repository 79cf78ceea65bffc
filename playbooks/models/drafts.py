"""Unfinished work in the playbook editor. It is no part of a table's state, log or export."""

from django.db import models

from sessions.engine.data import NAME_LENGTH
from sessions.models import Seat


class PlaybookDraft(models.Model):
    """A visit is one load of the editor's page. Its id sorts by time, and it counts its changes."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="playbook_drafts")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The form, as a query string.
    fields = models.TextField()
    # The slug of the table's playbook that it edits, if any.
    edits = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Of the playbook that it makes. Empty while it has mistakes.
    fingerprint = models.CharField(max_length=16, blank=True)
    # The visit that changed it last.
    visit = models.CharField(max_length=32)
    # By visit, the number of its last change. One that arrives again is known by this.
    steps = models.JSONField(default=dict)
    # Saved to the table, or put away.
    is_closed = models.BooleanField(default=False)
    # Not `auto_now`, which copying a database's rows would overwrite.
    changed_at = models.DateTimeField()

    class Meta:
        ordering = ["-changed_at", "-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def version(self) -> str:
        return f"{self.visit}.{self.steps[self.visit]}"
