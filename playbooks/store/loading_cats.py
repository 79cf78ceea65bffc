"""Rows to cats. A field that is not named here comes from the column of the same name."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, QuerySet

from playbooks.models import cats as models
from playbooks.models.base import Row
from playbooks.models.moves import Move, Owed
from playbooks.rules.cats.playbook import INJURED
from playbooks.store.rows import Columns, plain_columns, values

# By the state's field: the model, and its link to the playbook's entry.
PICKS: dict[str, tuple[type[Row], str]] = {
    "talents": (models.HeldTalent, "talent"),
    "keys": (models.HeldKey, "key"),
}


def load(table_id: int) -> dict[str, Columns]:
    rows = read(models.Cat.objects.filter(table_id=table_id))
    return {cat.pop("key"): cat for cat in rows}


def read(rows: QuerySet[models.Cat]) -> list[Columns]:
    """Each cat as the state has it, and its `key`. More cats add no queries."""
    found: QuerySet[Any, Any] = rows.order_by("pk").values(
        *plain_columns(models.Cat),
        *("pk", "playbook__slug", "bond__to__key", "bond__name"),
        *("playbook__steady_boxes", "playbook__injured_boxes"),
        **{name: F(f"coins__{name}") for name in plain_columns(models.CoinPool)},
    )
    cats = {cat.pop("pk"): cat for cat in found}
    usual_boxes = {}
    for pk, cat in cats.items():
        cat["playbook"] = cat.pop("playbook__slug")
        cat["bond"], cat["bond_name"] = cat.pop("bond__to__key"), cat.pop("bond__name") or ""
        cat.update(talents=[], keys=[], tracks={}, own_boxes={}, conditions={}, owed={})
        usual_boxes[pk] = cat.pop("playbook__steady_boxes"), cat.pop("playbook__injured_boxes")

    def parts(model: type[Row]) -> Iterator[tuple[int, Columns]]:
        return ((row.pop("cat_id"), row) for row in values(model, cat_id__in=cats))

    for pk, track in parts(models.Track):
        slug, (steady, injured) = track["slug"], usual_boxes[pk]
        cats[pk]["tracks"][slug] = track["marked"]
        if track["boxes"] != (injured if slug == INJURED else steady):
            cats[pk]["own_boxes"][slug] = track["boxes"]
    for pk, condition in parts(models.Condition):
        cats[pk]["conditions"][condition["slug"]] = True
    for field, (model, link) in PICKS.items():
        picks = model.unchecked.filter(cat_id__in=cats)
        for _, _, pk, slug in sorted(
            picks.values_list("position", "pk", "cat_id", f"{link}__slug")
        ):
            cats[pk][field].append(slug)
    for pk, move in parts(Move):
        move["id"] = move.pop("key")
        cats[pk]["last_move" if move.pop("is_finished") else "move"] = move
    for pk, owed in parts(Owed):
        cats[pk]["owed"][owed.pop("key")] = owed
    return list(cats.values())
