"""A group is the same friends from game to game. It has no accounts, only devices."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from sessions.engine.data import NAME_LENGTH

# How many there are: `.colour-N` in static/css/groups.css.
COLOURS = 12
UID_LENGTH = 64
# Folding a name's case can lengthen it many times.
KEY_LENGTH = 600


class GroupQuerySet(models.QuerySet["Group"]):
    def joined_with(self, token_hash: str) -> Self:
        """The one that the device used last comes first."""
        return self.filter(members__token_hash=token_hash).order_by("-members__used_at", "-pk")


class Group(models.Model):
    # Its id in addresses. It opens nothing by itself.
    key = models.CharField(max_length=16, unique=True)
    # Travels in its file. Two copies of one group may be on one server, so it is not unique.
    uid = models.CharField(max_length=UID_LENGTH)
    # Whoever opens a link with this joins the group. Members show it again, so it is not hashed.
    invitation = models.CharField(max_length=32, unique=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Dates a play whose last tap did not say where its clock is. Empty is UTC.
    time_zone = models.CharField(max_length=64, blank=True)

    objects = GroupQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name or self.key

    @property
    def url(self) -> str:
        return reverse("group", args=[self.key])

    def invitation_url(self, origin: str) -> str:
        return origin + reverse("invitation", args=[self.invitation])


class Member(models.Model):
    """A browser or a program that may see and change a group."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    token_hash = models.CharField(max_length=64, db_index=True)
    # It started the group, and was not invited to it.
    is_founder = models.BooleanField(default=False)
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "token_hash"], name="a_device_joins_once")
        ]

    def __str__(self) -> str:
        return f"member of {self.group}"  # not translated


class Person(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="people", db_index=False)
    uid = models.CharField(max_length=UID_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    colour = models.PositiveSmallIntegerField()
    # A guest's plays are kept, but they are left out of the rankings and the faces to pick from.
    is_guest = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "people"
        constraints = [
            models.UniqueConstraint(fields=["group", "uid"], name="one_person_for_a_uid"),
            models.CheckConstraint(condition=models.Q(colour__lt=COLOURS), name="colour_exists"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def every_name(self) -> list[str]:
        return [alias.name for alias in self.aliases.all()]


class Alias(models.Model):
    """A name that stands for a person: their own, one that they had, or one merged into them."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="aliases")
    # The person's group, repeated for the constraint below.
    group = models.ForeignKey(Group, models.CASCADE, related_name="aliases", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    # The name's `name_key`.
    key = models.CharField(max_length=KEY_LENGTH)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "aliases"
        constraints = [
            models.UniqueConstraint(fields=["group", "key"], name="one_person_for_a_name")
        ]

    def __str__(self) -> str:
        return self.name


class Setup(models.Model):
    """The settings with which a group last played a game."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="setups", db_index=False)
    game = models.CharField(max_length=NAME_LENGTH)
    # The game's `setup_title`, and its `name_key`.
    title = models.CharField(max_length=NAME_LENGTH)
    title_key = models.CharField(max_length=KEY_LENGTH)
    settings = models.JSONField()
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-used_at", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["group", "game", "title_key"], name="one_setup_for_a_title"
            )
        ]

    def __str__(self) -> str:
        return self.title


class Lesson(models.Model):
    """One thing that a group has taught the app, such as a card's cost: see `Game.lessons`."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="lessons", db_index=False)
    game = models.CharField(max_length=NAME_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    value = models.JSONField()
    # What another table had taught, which returns if this is taken back.
    displaced = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["group", "game", "key"], name="one_lesson_for_a_key")
        ]

    def __str__(self) -> str:
        return self.key
