"""The world's rows. They name cats and characters by key, and may outlast them for undo's sake."""

from django.db import models

from playbooks.models.base import Row
from playbooks.rules.world.state import EDGE
from sessions.engine.data import LINE_LENGTH, NAME_LENGTH


class Prologue(Row):
    begun = models.BooleanField()
    skipped = models.BooleanField()
    seating = models.JSONField()
    last_pass = models.JSONField(null=True)


class Answer(Row):
    picks = models.JSONField()
    words = models.TextField()
    seat = models.PositiveIntegerField()
    order = models.PositiveIntegerField()


class Stroke(Row):
    on = models.CharField(max_length=NAME_LENGTH)
    seat = models.PositiveIntegerField()
    order = models.PositiveIntegerField()
    ink = models.CharField(max_length=10)
    nib = models.CharField(max_length=10)
    points = models.TextField()


class OnBoard(Row):
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(x__lte=EDGE, y__lte=EDGE), name="%(class)s_is_on_the_board"
            )
        ]


class Place(OnBoard):
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=LINE_LENGTH)
    hidden = models.BooleanField()
    order = models.PositiveIntegerField()


class Pin(OnBoard):
    """Where a cat or character was put in the web."""


class WebLine(Row):
    start = models.CharField(max_length=NAME_LENGTH)
    end = models.CharField(max_length=NAME_LENGTH)
    words = models.CharField(max_length=NAME_LENGTH)
    order = models.PositiveIntegerField()


class Face(Row):
    face = models.CharField(max_length=20)
