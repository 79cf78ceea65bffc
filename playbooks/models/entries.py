"""What a playbook lists: talents (special abilities), keys (ways to earn coins) and fates."""

from typing import ClassVar

from django.db import models

from playbooks.models.fields import (
    in_range,
    list_field,
    name_field,
    optional_choice_field,
    slug_field,
)
from playbooks.models.file_parts import Data, FilePart
from playbooks.models.playbooks import Playbook
from playbooks.rules.cats import playbook as rules


class Entry(FilePart):
    table_lookup = "playbook__table"

    playbook = models.ForeignKey(
        Playbook, models.CASCADE, related_name="%(class)ss", db_index=False
    )
    position = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True
        ordering = ["position", "pk"]
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint(fields=["playbook", "slug"], name="%(class)s_slug_is_unique")
        ]


class Fate(Entry):
    """Something that a dying cat may choose."""

    rules_type = rules.Fate

    returns = models.BooleanField()
    human = models.BooleanField(default=False)


class Pick(Entry):
    """An entry that a player picks for their cat."""

    text = models.TextField(blank=True)
    starred = models.BooleanField(default=False)
    spirits = models.BooleanField(default=False)
    radio = models.BooleanField(default=False)

    class Meta(Entry.Meta):
        abstract = True


class Talent(Pick):
    rules_type = rules.Talent
    groups = ("cost", "fate")

    cost_coins = models.PositiveSmallIntegerField(default=0)
    cost_hidden = models.PositiveSmallIntegerField(default=0)
    cost_boxes = models.PositiveSmallIntegerField(default=0)
    needs = optional_choice_field(rules.Talent, "needs")
    bonus = models.PositiveSmallIntegerField(default=0)
    pool = models.PositiveSmallIntegerField(null=True, blank=True)
    choices = list_field()
    effect = optional_choice_field(rules.Talent, "effect")

    # One more fate for whoever holds the talent. Without a slug, there is none.
    fate_slug = slug_field(blank=True)
    fate_name = name_field(blank=True)
    fate_returns = models.BooleanField(default=False)
    fate_human = models.BooleanField(default=False)

    class Meta(Pick.Meta):
        constraints = [
            *Entry.Meta.constraints,
            in_range("cost_coins", 0, 20),
            in_range("cost_hidden", 0, 20),
            in_range("cost_boxes", 0, 20),
            in_range("bonus", 0, 20),
            in_range("pool", 1, 99),
        ]

    def as_data(self) -> Data:
        return super().as_data() | ({} if self.fate_slug else {"fate": None})


class Key(Pick):
    rules_type = rules.Key

    coins = models.PositiveSmallIntegerField()
    injures = models.PositiveSmallIntegerField(default=0)
    pays_at_injury = models.PositiveSmallIntegerField(null=True, blank=True)
    # A slug, since it may name a Fate row or a talent's fate.
    pays_on_fate = slug_field(null=True, blank=True)

    class Meta(Pick.Meta):
        constraints = [
            *Entry.Meta.constraints,
            in_range("coins", 0, 20),
            in_range("injures", 0, 20),
            in_range("pays_at_injury", 1, rules.MOST_BOXES),
        ]
