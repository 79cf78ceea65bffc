# Not translated: these names are for programmers.

import secrets
from typing import Self

from django.db import models
from django.db.models.functions import MD5, Concat, Left

from sessions.engine.data import NAME_LENGTH
from sessions.fields import MessageField
from sessions.models.groups import UID_LENGTH, Group


class TableQuerySet(models.QuerySet["Table"]):
    def mark_changed(self) -> int:
        """Drops these tables' cached state, in every process, by giving each a new stamp.

        Call it after changing their rows other than by a command. Open pages follow.
        """
        random_for_each = MD5(Concat(models.Value(secrets.token_hex()), "code"))
        return self.update(stamp=Left(random_for_each, 16))

    def latest_first(self) -> Self:
        return self.order_by("-played_at")

    def for_listing(self) -> Self:
        return self.defer("state").prefetch_related("seats")


class Table(models.Model):
    """Some players and their game."""

    code = models.CharField(max_length=12, unique=True)
    game = models.CharField(max_length=60)
    # Null at a table from version 0.1.0, until `services.tables_in_groups` gives it one.
    group = models.ForeignKey(Group, models.PROTECT, related_name="tables", null=True, blank=True)
    # Travels in a group's file, so that importing that twice adds the table once.
    uid = models.CharField(max_length=UID_LENGTH, blank=True)
    version = models.PositiveIntegerField(default=0)
    # New with every change. A restored backup can repeat a version, but never a stamp.
    stamp = models.CharField(max_length=16)
    # Mixed into the ids that the game makes, so that they differ from table to table.
    salt = models.CharField(max_length=16)
    # Null only while the table is being created, since a seat needs its table first.
    host = models.OneToOneField("Seat", models.RESTRICT, null=True, related_name="+")
    locked = models.BooleanField(default=False)
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Its board game is over. Null at a table from version 0.1.0, until it is first listed.
    finished = models.BooleanField(null=True, default=False)
    # Folded away in every list, until it is played again.
    archived = models.BooleanField(default=False)
    # The code of the copy at which play went on, if an import folded this one away.
    successor = models.CharField(max_length=12, blank=True, default="", db_default="")
    # JSON, as text, since PostgreSQL's jsonb would reorder its keys. Empty if the game has a store.
    state = models.TextField(blank=True)
    state_version = models.PositiveSmallIntegerField()
    summary = MessageField(blank=True)
    # The game's `player_names`, one to a line, for lists.
    players = models.TextField(blank=True)
    # By number, the records of plays whose ending was taken back: see `services.recording`.
    withdrawn_plays = models.JSONField(default=dict, blank=True)
    opened_at = models.DateTimeField()
    played_at = models.DateTimeField()

    objects = TableQuerySet.as_manager()

    def __str__(self) -> str:
        return self.code

    @property
    def is_in_play(self) -> bool:
        return not self.finished and not self.archived

    @property
    def player_names(self) -> list[str]:
        """A table from version 0.1.0 has only its seats' until it is played again."""
        if self.players:
            return self.players.split("\n")
        return [seat.name for seat in self.seats.all() if seat.is_player]
