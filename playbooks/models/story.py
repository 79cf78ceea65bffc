"""What the MC keeps. `playbooks.rules.story.state` explains the fields."""

from django.db import models
from django.db.models import F, Q

from playbooks.models.base import KeyedRow, Row
from playbooks.models.fields import choice_field, line_field, list_field, name_field, slug_field
from playbooks.rules.story.state import MOST_INJURIES, USUAL_CAPACITY, Treatment
from sessions.engine.data import LINE_LENGTH
from sessions.models import Table


class Story(Row):
    table = models.OneToOneField(Table, models.CASCADE, related_name="story")
    notes = models.TextField(blank=True)
    scene = models.PositiveIntegerField(default=0)
    scene_title = line_field()
    between_evenings = models.BooleanField(default=False)
    evening_began = models.DateTimeField(null=True, blank=True)
    pause = slug_field(null=True, blank=True)

    class Meta:
        verbose_name_plural = "stories"


class Character(KeyedRow):
    name = name_field()
    order = models.PositiveIntegerField()
    traits = list_field()
    spirit = models.BooleanField(default=False)
    injuries = models.PositiveSmallIntegerField(default=0)
    revealed = models.BooleanField(default=False)
    off_stage = models.BooleanField(default=False)
    public_notes = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    want = line_field()
    capacity = models.PositiveSmallIntegerField(default=USUAL_CAPACITY)

    class Meta:
        constraints = [
            *KeyedRow.Meta.constraints,
            models.CheckConstraint(
                condition=Q(injuries__lte=F("capacity"), capacity__range=(1, MOST_INJURIES)),
                name="injuries_within_capacity",
            ),
        ]


class Evening(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="evenings", db_index=False)
    number = models.PositiveIntegerField()
    title = line_field()
    day = models.DateField()
    last_version = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="evening_number_is_unique")
        ]


class Topic(KeyedRow):
    text = models.CharField(max_length=LINE_LENGTH)
    treatment = choice_field(Treatment)
