"""The story's rows."""

from django.db import models
from django.db.models import F, Q

from playbooks.models.base import Row
from playbooks.rules.story.state import MOST_INJURIES
from sessions.engine.data import LINE_LENGTH, NAME_LENGTH


class Story(Row):
    notes = models.TextField(blank=True)
    scene = models.PositiveIntegerField()
    scene_title = models.CharField(max_length=LINE_LENGTH, blank=True)
    between_evenings = models.BooleanField()
    evening_began = models.DateTimeField(null=True)
    pause = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        verbose_name_plural = "stories"


class Character(Row):
    name = models.CharField(max_length=NAME_LENGTH)
    order = models.PositiveIntegerField()
    traits = models.JSONField()
    spirit = models.BooleanField()
    injuries = models.PositiveSmallIntegerField()
    revealed = models.BooleanField()
    want = models.CharField(max_length=LINE_LENGTH, blank=True)
    capacity = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(injuries__lte=F("capacity"), capacity__range=(1, MOST_INJURIES)),
                name="injuries_within_capacity",
            )
        ]


class Evening(Row):
    """Its key is its number."""

    title = models.CharField(max_length=LINE_LENGTH, blank=True)
    day = models.DateField()
    last_version = models.PositiveIntegerField()


class Topic(Row):
    text = models.CharField(max_length=LINE_LENGTH)
    treatment = models.CharField(max_length=12)
