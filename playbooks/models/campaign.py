"""The MC's cards, the journal and whispers. Each part's `state.py` in the rules explains them."""

from django.db import models

from playbooks.models.base import KeyedRow
from playbooks.models.fields import choice_field, list_field, name_field, slug_field
from playbooks.rules.desk.state import CardKind
from sessions.engine.data import LINE_LENGTH


class Card(KeyedRow):
    kind = choice_field(CardKind)
    title = models.CharField(max_length=LINE_LENGTH)
    notes = models.TextField(blank=True)
    told = models.TextField(blank=True)
    picture = slug_field(blank=True)
    ties = list_field()
    order = models.IntegerField()
    evening = models.PositiveIntegerField(default=0)
    scene = models.PositiveIntegerField(default=0)


class JournalLine(KeyedRow):
    seat = models.PositiveIntegerField()
    text = models.TextField()
    evening = models.PositiveIntegerField()
    order = models.PositiveIntegerField()


class Recap(KeyedRow):
    """Its key is the number of its evening."""

    text = models.TextField()


class StruckLine(KeyedRow):
    """Its key is the version of a log entry that the chronicle leaves out."""


class Meeting(KeyedRow):
    """When the players first saw the character or place with this key."""

    evening = models.PositiveIntegerField()
    since = models.PositiveIntegerField(default=0)
    name = name_field(blank=True)
    taken_back = list_field()


class Whisper(KeyedRow):
    sender = models.PositiveIntegerField()
    seats = list_field()
    text = models.TextField(blank=True)
    picture = slug_field(blank=True)
    order = models.PositiveIntegerField()
