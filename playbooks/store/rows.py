"""Writing only the rows that differ."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from playbooks.models.base import Row, key_in, row_id
from sessions import sql

Columns = dict[str, Any]
# Each row's columns, by a key that is unique within the table.
Rows = Mapping[str, Mapping[str, Any]]


def sync(model: type[Row], table_id: int | None, before: Rows, after: Rows) -> None:
    rows = model._default_manager
    if gone := [row_id(table_id, key) for key in before if key not in after]:
        rows.filter(pk__in=gone).delete()
    new = []
    for key, columns in after.items():
        if key not in before:
            new.append(model(**{"id": row_id(table_id, key), "table_id": table_id, **columns}))
        elif changed := {name: now for name, now in columns.items() if before[key][name] != now}:
            sql.update(model, changed, {"id": row_id(table_id, key)})
    if new:
        rows.bulk_create(new)


def read(model: type[Row], table_id: int | None) -> dict[str, dict[str, Any]]:
    """The table's rows as `sync` takes them, in one query and in no set order."""
    rows: QuerySet[Any] = model._default_manager.all()
    found = {}
    for columns in rows.filter(table_id=table_id).values():
        del columns["table_id"]
        found[key_in(columns.pop("id"))] = columns
    return found
