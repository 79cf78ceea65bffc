"""A table's cats. The database itself keeps pools and boxes in range."""

from django.db import models
from django.db.models import F, Q

from playbooks.models.base import Row
from playbooks.models.playbooks import Key, Playbook, Talent
from playbooks.rules.cats.state import MOST_COINS


class City(Row):
    mc = models.PositiveIntegerField(null=True)
    solo = models.BooleanField()
    keep_surplus = models.BooleanField()

    class Meta:
        verbose_name_plural = "cities"


class Cat(Row):
    playbook = models.ForeignKey(Playbook, models.DO_NOTHING, related_name="cats")
    name = models.CharField(max_length=60)
    order = models.PositiveIntegerField()
    seat = models.PositiveIntegerField(null=True)
    lent_to = models.PositiveIntegerField(null=True)
    away = models.BooleanField()
    retired = models.BooleanField()
    fate = models.TextField(blank=True)
    acted_at = models.DateTimeField(null=True)
    portrait = models.CharField(max_length=60)
    look = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    den = models.JSONField()
    faith = models.BooleanField()
    scars = models.PositiveSmallIntegerField()
    stepped_in = models.BooleanField()
    focus = models.BooleanField()
    wary = models.BooleanField()
    alpha = models.BooleanField()
    alpha_answer = models.CharField(max_length=12, blank=True)
    possessing = models.BooleanField()
    unsealed = models.BooleanField()
    spirit_debts = models.PositiveSmallIntegerField()
    used_this_scene = models.JSONField()
    call = models.JSONField(null=True)
    rest_offered = models.BooleanField()


class OfCat(Row):
    cat = models.ForeignKey(Cat, models.DO_NOTHING, related_name="%(class)s_rows")

    class Meta:
        abstract = True


class CoinPool(OfCat):
    pool = models.PositiveSmallIntegerField()
    held = models.PositiveSmallIntegerField()
    hidden = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(pool__lte=MOST_COINS, held__lte=MOST_COINS, hidden__lte=MOST_COINS),
                name="coins_in_range",
            )
        ]


class Track(OfCat):
    slug = models.CharField(max_length=60)
    boxes = models.PositiveSmallIntegerField()
    marked = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(marked__lte=F("boxes")), name="boxes_in_range")
        ]


class Condition(OfCat):
    slug = models.CharField(max_length=12)


class HeldTalent(OfCat):
    entry = models.ForeignKey(Talent, models.DO_NOTHING, related_name="+")
    position = models.PositiveSmallIntegerField()


class HeldKey(OfCat):
    entry = models.ForeignKey(Key, models.DO_NOTHING, related_name="+")
    position = models.PositiveSmallIntegerField()


class Bond(OfCat):
    to = models.ForeignKey(Cat, models.DO_NOTHING, related_name="named_by", null=True)
    # Of a cat that is on paper.
    name = models.TextField(blank=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(to=F("cat")), name="bond_to_another")]


class Move(OfCat):
    """A cat's open move, or its last finished one. The log keeps the rest."""

    toss = models.CharField(max_length=60)
    version = models.PositiveIntegerField()
    at = models.DateTimeField()
    goal = models.TextField(blank=True)
    fight = models.JSONField()
    talents = models.JSONField()
    tossed = models.PositiveSmallIntegerField()
    heads = models.PositiveSmallIntegerField()
    harms_way = models.BooleanField()
    real_coins = models.BooleanField()
    last_box = models.BooleanField()
    spent = models.JSONField()
    outcome = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(heads__lte=F("tossed")), name="heads_in_range")
        ]


class Owed(OfCat):
    kind = models.CharField(max_length=20)
    text = models.TextField(blank=True)
    injuries = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField()
