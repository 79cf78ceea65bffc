"""A playbook is a kind of cat. The built-in ones belong to no table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from django.apps import apps
from django.db import models
from django.db.models import Q

from playbooks.models.base import RowQuerySet
from playbooks.models.edits import TableIds
from playbooks.models.fields import (
    choice_field,
    in_range,
    line_field,
    list_field,
    name_field,
    optional_choice_field,
    slug_field,
)
from playbooks.models.file_parts import FilePart
from playbooks.rules.cats import playbook as rules
from sessions.models import Table


class PlaybookQuerySet(RowQuerySet):
    def built_in(self) -> Self:
        return self.owned_by(None)

    def owned_by(self, table_id: int | None) -> Self:
        return self.filter(table_id=table_id)

    def available_at(self, table_id: int) -> Self:
        return self.filter(Q(table=None) | Q(table_id=table_id))

    @contextmanager
    def being_edited(self) -> Iterator[TableIds]:
        """Cats' tracks follow their playbook's, unless they were given a length of their own."""
        columns = ("pk", "steady_track", "steady_boxes", "injured_boxes")
        with super().being_edited() as table_ids:
            before = {pk: row for pk, *row in self.values_list(*columns)}
            yield table_ids
            for pk, *row in Playbook.objects.filter(pk__in=before).values_list(*columns):
                (was, steady_was, injured_was), (slug, steady, injured) = before[pk], row
                tracks = apps.get_model("playbooks.Track").unchecked.filter(cat__playbook=pk)
                tracks.filter(slug=was, boxes=steady_was).update(boxes=steady)
                tracks.filter(slug=rules.INJURED, boxes=injured_was).update(boxes=injured)
                if slug not in (was, rules.INJURED):
                    tracks.filter(slug=was).update(slug=slug)


class Playbook(FilePart):
    """docs/homebrew.md says what each column means."""

    rules_type = rules.Playbook
    groups = ("signature", "steady", "bond")
    kept_elsewhere = ("format", "format_version", "talents", "keys", "fates")

    table = models.ForeignKey(
        Table, models.CASCADE, related_name="homebrew", null=True, blank=True, db_index=False
    )
    blurb = models.TextField(blank=True)
    look = models.TextField(blank=True)
    portrait = choice_field(rules.Portrait, default="stray")
    names = list_field()
    pool = models.PositiveSmallIntegerField(default=9)
    scars = models.PositiveSmallIntegerField(default=0)
    prevail = name_field()
    injured_boxes = models.PositiveSmallIntegerField(default=5)

    signature_name = name_field()
    signature_text = models.TextField(blank=True)
    signature_most = models.PositiveSmallIntegerField(default=1, null=True, blank=True)
    signature_effect = optional_choice_field(rules.Signature, "effect")
    signature_otherwise = line_field()
    signature_questions = list_field()

    steady_name = name_field()
    steady_track = slug_field()
    steady_boxes = models.PositiveSmallIntegerField()
    steady_state = name_field()
    steady_last_box = models.TextField(blank=True)
    steady_effect = optional_choice_field(rules.Steady, "effect")
    steady_lost = line_field()

    bond_name = name_field()
    bond_text = models.TextField(blank=True)
    bond_their_text = models.TextField(blank=True)
    bond_effect = optional_choice_field(rules.Bond, "effect")

    objects = PlaybookQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "slug"], name="homebrew_slug_is_unique"),
            models.UniqueConstraint(
                fields=["slug"], condition=Q(table=None), name="built_in_slug_is_unique"
            ),
            in_range("pool", 1, 99),
            in_range("scars", 0, 20),
            in_range("signature_most", 1, 20),
            in_range("steady_boxes", 1, rules.MOST_BOXES),
            in_range("injured_boxes", 1, rules.MOST_BOXES),
        ]


class Catalogue(models.Model):
    """One row, about the built-in playbooks as a whole."""

    # New with every change to them, so that each process knows when to read them again.
    stamp = models.CharField(max_length=16)
    # By slug, a hash of the fixture that each playbook was last seeded from.
    seeded = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.stamp
