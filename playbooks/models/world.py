"""What the players make together. `playbooks.rules.world.state` explains the fields.

Cats and characters are named here by key, not by foreign key: a drawing or a line stays when its
character is removed, so that undoing the removal brings everything back.
"""

from django.db import models

from playbooks.models.base import KeyedRow, Row
from playbooks.models.fields import (
    choice_field,
    in_range,
    line_field,
    list_field,
    name_field,
    slug_field,
)
from playbooks.rules.world import faces, state
from sessions.models import Table


class Prologue(Row):
    table = models.OneToOneField(Table, models.CASCADE, related_name="prologue")
    begun = models.BooleanField(default=False)
    skipped = models.BooleanField(default=False)
    seating = list_field()
    last_pass = models.JSONField(null=True, blank=True)


class Answer(KeyedRow):
    """Its key is the number of the prologue's question."""

    picks = models.JSONField(default=dict, blank=True)
    words = models.TextField(blank=True)
    seat = models.PositiveIntegerField()
    order = models.PositiveIntegerField()


class Stroke(KeyedRow):
    on = slug_field()
    seat = models.PositiveIntegerField()
    order = models.PositiveIntegerField()
    ink = choice_field(state.Ink)
    nib = choice_field(state.Nib)
    points = models.TextField()


class OnBoard(KeyedRow):
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True
        constraints = [
            *KeyedRow.Meta.constraints,
            in_range("x", 0, state.EDGE),
            in_range("y", 0, state.EDGE),
        ]


class Place(OnBoard):
    name = name_field()
    kind = line_field()
    hidden = models.BooleanField(default=False)
    order = models.PositiveIntegerField()
    public_notes = models.TextField(blank=True)
    notes = models.TextField(blank=True)


class Pin(OnBoard):
    """Where the cat or character with this key was put in the web of relationships."""


class WebLine(KeyedRow):
    start = slug_field()
    end = slug_field()
    words = name_field()
    order = models.PositiveIntegerField()


class Face(KeyedRow):
    """What lies under the strokes of the portrait with this key."""

    face = choice_field(faces.Face)


class Photo(KeyedRow):
    """The picture that takes the place of the face with this key."""

    picture = slug_field()
