"""A group's record of its finished games. It outlives the tables at which they were played."""

from typing import Self

from django.db import models

from sessions.engine.data import LINE_LENGTH, NAME_LENGTH
from sessions.fields import MessageField
from sessions.models.groups import KEY_LENGTH, UID_LENGTH, Group, Person
from sessions.models.table import Table


class PlayRecordQuerySet(models.QuerySet["PlayRecord"]):
    def counted(self) -> Self:
        return self.filter(is_deleted=False)

    def newest_first(self) -> Self:
        return self.order_by("-day", "-ended_at", "-pk")

    def with_players(self) -> Self:
        players = Participant.objects.select_related("person")
        return self.prefetch_related(models.Prefetch("players", players))


class PlayRecord(models.Model):
    """`sessions.engine.plays.PlayData` says what the columns mean."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="plays", db_index=False)
    uid = models.CharField(max_length=UID_LENGTH)
    game = models.CharField(max_length=NAME_LENGTH, blank=True)
    title = models.CharField(max_length=NAME_LENGTH)
    # The title's `name_key`. Plays with the same one are of the same game, however they came in.
    title_key = models.CharField(max_length=KEY_LENGTH)
    mode = models.CharField(max_length=NAME_LENGTH, blank=True)
    ended_at = models.DateTimeField()
    day = models.DateField()
    has_time = models.BooleanField(default=True)
    minutes = models.PositiveIntegerField(null=True, blank=True)
    is_contest = models.BooleanField(default=True)
    headline = MessageField(blank=True)
    detail = MessageField(blank=True)
    notes = models.TextField(blank=True)
    lines = models.JSONField(default=list, blank=True)
    chart = models.JSONField(null=True, blank=True)
    # The row stays, so that deleting can be taken back and an import does not bring it again.
    is_deleted = models.BooleanField(default=False)

    objects = PlayRecordQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "uid"], name="a_play_counts_once")]
        indexes = [models.Index(fields=["group", "day", "ended_at"], name="plays_by_day")]

    def __str__(self) -> str:
        return f"{self.title}, {self.day}"


class Participant(models.Model):
    """How one player did in a play."""

    play = models.ForeignKey(PlayRecord, models.CASCADE, related_name="players", db_index=False)
    # In seating order, from 0.
    place = models.PositiveSmallIntegerField()
    # Null for a player with no name, and for the second of two with the same one.
    person = models.ForeignKey(Person, models.SET_NULL, related_name="plays", null=True, blank=True)
    # As it was typed then. `shown_name` follows a rename.
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    role = models.CharField(max_length=NAME_LENGTH, blank=True)
    score = models.FloatField(null=True, blank=True)
    rank = models.PositiveSmallIntegerField()
    winner = models.BooleanField()

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["play", "place"], name="one_player_for_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.rank}. {self.name}"

    @property
    def shown_name(self) -> str:
        return self.person.name if self.person else self.name


class TablePlay(models.Model):
    """Ties a table's nth play to its record. A table and its imported copy share their records."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="plays", db_index=False)
    number = models.PositiveIntegerField()
    play = models.ForeignKey(PlayRecord, models.CASCADE, related_name="ties")
    # The table's version when it ended, or 0 if that is not known.
    version = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_play_for_a_number")
        ]

    def __str__(self) -> str:
        return f"play {self.number} at {self.table}"
