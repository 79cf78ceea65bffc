"""A cat's tosses of coins, and what they leave for the MC to settle."""

from django.db import models
from django.db.models import F, Q

from playbooks.models.cats import Cat, CatPart
from playbooks.models.fields import choice_field, line_field, list_field, slug_field
from playbooks.rules.cats.state import OwedKind


class Move(CatPart):
    """A cat's open move, or its last finished one. The log keeps the rest."""

    cat = models.ForeignKey(Cat, models.CASCADE, related_name="moves", db_index=False)
    is_finished = models.BooleanField()
    # The move's id in the state.
    key = slug_field()
    version = models.PositiveIntegerField()
    at = models.DateTimeField()
    goal = line_field()
    fight = list_field()
    talents = list_field()
    tossed = models.PositiveSmallIntegerField()
    heads = models.PositiveSmallIntegerField()
    harms_way = models.BooleanField(default=False)
    real_coins = models.BooleanField(default=False)
    last_box = models.BooleanField(default=False)
    spent = models.JSONField(default=dict, blank=True)
    outcome = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cat", "is_finished"], name="one_move_of_each_kind"),
            models.CheckConstraint(condition=Q(heads__lte=F("tossed")), name="heads_in_range"),
        ]


class Owed(CatPart):
    """Something that a cat's play has asked of the MC."""

    cat = models.ForeignKey(Cat, models.CASCADE, related_name="owed", db_index=False)
    key = slug_field()
    kind = choice_field(OwedKind)
    text = line_field()
    injuries = models.PositiveSmallIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "owed"
        constraints = [models.UniqueConstraint(fields=["cat", "key"], name="owed_key_is_unique")]
