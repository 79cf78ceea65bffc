from collections.abc import Mapping
from typing import Any

from django.apps.registry import Apps
from django.db import transaction

from playbooks.models import playbooks as models
from playbooks.models.base import Row, key_in, row_id
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.store.rows import Columns, read, sync

Shelf = Mapping[str, Playbook]

_ENTRY = ("slug", "name", "text", "starred")
_LISTS: dict[str, tuple[type[Row], tuple[str, ...]]] = {
    "talents": (models.Talent, (*_ENTRY, "bonus")),
    "keys": (models.Key, (*_ENTRY, "coins")),
}


def install_built_in(apps: Apps | None = None, **signal: Any) -> None:
    """Runs after every `migrate`, and writes only what the files have changed."""
    if apps is not None and not apps.all_models.get("playbooks"):
        return
    with transaction.atomic():
        for model, rows in _rows(None, built_in()).items():
            sync(model, None, read(model, None), rows)


def load(table_id: int) -> dict[str, Columns]:
    shelf = {slug: _joined(row) for slug, row in read(models.Playbook, table_id).items()}
    for field, (model, _) in _LISTS.items():
        for row in sorted(read(model, table_id).values(), key=lambda row: row["position"]):
            del row["position"]
            shelf[key_in(row.pop("playbook_id"))].setdefault(field, []).append(_joined(row))
    return shelf


def save(table_id: int, before: Shelf, after: Shelf) -> None:
    if before != after:
        old = _rows(table_id, before)
        for model, rows in _rows(table_id, after).items():
            sync(model, table_id, old[model], rows)


def _rows(table_id: int | None, shelf: Shelf) -> dict[type[Row], dict[str, Columns]]:
    rows: dict[type[Row], dict[str, Columns]] = {
        model: {} for model in (models.Playbook, models.Talent, models.Key)
    }
    for slug, playbook in shelf.items():
        content = playbook.model_dump(mode="json")
        for field, (model, columns) in _LISTS.items():
            for position, entry in enumerate(content.pop(field)):
                place = {"playbook_id": row_id(table_id, slug), "position": position}
                key = f"{slug}/{entry['slug']}"
                rows[model][key] = _split(entry, columns) | place
        rows[models.Playbook][slug] = _split(content, ("slug", "name", "pool", "injured_boxes"))
    return rows


def _split(content: Columns, columns: tuple[str, ...]) -> Columns:
    return {column: content.pop(column) for column in columns} | {"rules": content}


def _joined(row: Columns) -> Columns:
    return {**row.pop("rules"), **row}
