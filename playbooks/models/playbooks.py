"""Playbooks with their talents and keys. The built-in ones belong to no table."""

from django.db import models

from playbooks.models.base import Row
from sessions.models import Table


class Shelved(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="+", null=True)  # type: ignore[assignment]
    slug = models.CharField(max_length=60)
    name = models.CharField(max_length=60)
    # The rest of its entry in the playbook's file.
    rules = models.JSONField()

    class Meta:
        abstract = True


class Playbook(Shelved):
    pool = models.PositiveSmallIntegerField()
    injured_boxes = models.PositiveSmallIntegerField()


class Entry(Shelved):
    playbook = models.ForeignKey(Playbook, models.DO_NOTHING, related_name="%(class)ss")
    position = models.PositiveSmallIntegerField()
    text = models.TextField()
    starred = models.BooleanField()

    class Meta:
        abstract = True


class Talent(Entry):
    bonus = models.PositiveSmallIntegerField()


class Key(Entry):
    coins = models.PositiveSmallIntegerField()
