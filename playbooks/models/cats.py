"""A table's cats: the players' characters. `playbooks.rules.cats.state` explains the fields."""

# Not translated: its errors are for whoever edits rows through the ORM.

from typing import Self

from django.db import models
from django.db.models import F, Q

from playbooks.models.base import KeyedRow, Row, RowQuerySet
from playbooks.models.entries import Key, Talent
from playbooks.models.fields import (
    choice_field,
    in_range,
    line_field,
    list_field,
    name_field,
    optional_choice_field,
    slug_field,
)
from playbooks.models.playbooks import Playbook
from playbooks.rules.cats import state
from playbooks.rules.cats.playbook import MOST_BOXES, Portrait


class CatQuerySet(RowQuerySet):
    def with_foreign_links(self) -> Self:
        """Cats linked to another table's rows, or to another playbook's talents or keys."""
        links = {
            "table": ("playbook__table", "bond__to__table"),
            "playbook": ("talents__playbook", "keys__playbook"),
        }
        foreign = Q()
        for own, paths in links.items():
            for path in paths:
                # Unlike `exclude`, these two pass over a missing link.
                foreign |= Q(**{f"{path}__lt": F(own)}) | Q(**{f"{path}__gt": F(own)})
        return self.filter(foreign)


class Cat(KeyedRow):
    """Each plain column holds the state's field of the same name."""

    playbook = models.ForeignKey(Playbook, models.RESTRICT, related_name="cats")
    talents: "models.ManyToManyField[Talent, HeldTalent]" = models.ManyToManyField(
        Talent, through="HeldTalent", related_name="cats"
    )
    keys: "models.ManyToManyField[Key, HeldKey]" = models.ManyToManyField(
        Key, through="HeldKey", related_name="cats"
    )

    name = name_field()
    order = models.PositiveIntegerField()
    seat = models.PositiveIntegerField(null=True, blank=True)
    lent_to = models.PositiveIntegerField(null=True, blank=True)
    away = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    fate = line_field()
    acted_at = models.DateTimeField(null=True, blank=True)
    portrait = choice_field(Portrait, default="stray")
    look = line_field()
    notes = models.TextField(blank=True)
    den = list_field()
    faith = models.BooleanField(default=True)
    scars = models.PositiveSmallIntegerField(default=0)
    stepped_in = models.BooleanField(default=False)
    focus = models.BooleanField(default=False)
    wary = models.BooleanField(default=False)
    alpha = models.BooleanField(default=False)
    alpha_answer = optional_choice_field(state.Cat, "alpha_answer")
    possessing = models.BooleanField(default=False)
    unsealed = models.BooleanField(default=False)
    spirit_debts = models.PositiveSmallIntegerField(default=0)
    used_this_scene = list_field()
    call = models.JSONField(null=True, blank=True)
    rest_offered = models.BooleanField(default=False)

    objects = CatQuerySet.as_manager()  # type: ignore[misc]

    def __str__(self) -> str:
        return self.name


class CatPart(Row):
    table_lookup = "cat__table"

    class Meta:
        abstract = True


class CoinPool(CatPart):
    cat = models.OneToOneField(Cat, models.CASCADE, related_name="coins")
    pool = models.PositiveSmallIntegerField()
    held = models.PositiveSmallIntegerField(default=0)
    hidden = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [in_range(field, 0, state.MOST_COINS) for field in ("pool", "held", "hidden")]


class Track(CatPart):
    """A row of boxes to mark. It starts as long as the playbook says."""

    cat = models.ForeignKey(Cat, models.CASCADE, related_name="tracks", db_index=False)
    slug = slug_field()
    boxes = models.PositiveSmallIntegerField()
    marked = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cat", "slug"], name="track_slug_is_unique"),
            in_range("boxes", 1, MOST_BOXES),
            models.CheckConstraint(
                condition=Q(marked__lte=F("boxes")),
                name="track_marks_fit_its_boxes",
                violation_error_message="A track cannot have more marks than boxes.",
            ),
        ]


class Condition(CatPart):
    cat = models.ForeignKey(Cat, models.CASCADE, related_name="conditions", db_index=False)
    slug = choice_field(state.Condition)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cat", "slug"], name="condition_is_unique")]


class HeldTalent(CatPart):
    cat = models.ForeignKey(Cat, models.CASCADE, related_name="held_talents", db_index=False)
    talent = models.ForeignKey(Talent, models.RESTRICT, related_name="holdings")
    position = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cat", "talent"], name="talent_held_once")]


class HeldKey(CatPart):
    cat = models.ForeignKey(Cat, models.CASCADE, related_name="held_keys", db_index=False)
    key = models.ForeignKey(Key, models.RESTRICT, related_name="holdings")
    position = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cat", "key"], name="key_held_once")]


class Bond(CatPart):
    """A cat's tie to another: one at the table, or one on paper that has only a name here."""

    cat = models.OneToOneField(Cat, models.CASCADE, related_name="bond")
    to = models.ForeignKey(Cat, models.CASCADE, related_name="named_by", null=True, blank=True)
    name = line_field()

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(to=F("cat")), name="bond_to_another")]
