"""Reading rows as plain values, and writing only what differs."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist

from playbooks.models.base import Row

T = TypeVar("T")
Columns = dict[str, Any]
# Each row's columns, by a key that is unique among its owner's rows.
Rows = Mapping[Any, Columns]


@cache
def plain_columns(model: type[Row]) -> tuple[str, ...]:
    """All but the primary key and the links."""
    return tuple(it.name for it in model._meta.fields if not (it.primary_key or it.is_relation))


def values(model: type[Row], **where: Any) -> list[Columns]:
    """Without their ids, oldest first. Naming columns or an order would slow the ORM down."""
    return sorted(model.unchecked.filter(**where).values(), key=lambda row: row.pop("id"))


def read(model: type[Row], table_id: int, key: str = "key") -> dict[Any, Columns]:
    found = {}
    for row in values(model, table_id=table_id):
        del row["table_id"]
        found[row.pop(key)] = row
    return found


def read_one(model: type[Row], table_id: int) -> Columns:
    if not (rows := values(model, table_id=table_id)):
        raise ObjectDoesNotExist(f"its {model.__name__} row does not exist")  # not translated
    del rows[0]["table_id"]
    return rows[0]


def write_one(model: type[Row], where: Columns, before: Columns | None, after: Columns) -> None:
    """`before` is None for a new row."""
    if before is None:
        model.unchecked.bulk_create([model(**where, **after)])
    elif changed := {name: value for name, value in after.items() if before[name] != value}:
        model.unchecked.filter(**where).update(**changed)


def write(model: type[Row], owner: Columns, before: Rows, after: Rows, key: str = "key") -> None:
    if gone := [each for each in before if each not in after]:
        model.unchecked.filter(**owner, **{f"{key}__in": gone}).delete()
    new = []
    for each, columns in after.items():
        if each in before:
            write_one(model, {**owner, key: each}, before[each], columns)
        else:
            new.append(model(**owner, **{key: each}, **columns))
    if new:
        model.unchecked.bulk_create(new)


def write_keyed(
    model: type[Row],
    table_id: int,
    before: Mapping[str, T],
    after: Mapping[str, T],
    columns_of: Callable[[Any], Columns] = dict,
) -> None:
    """Writes one of the state's dicts. Entries that the two states share are not looked into."""
    if before is not after:
        old = {key: columns_of(it) for key, it in before.items() if after.get(key) is not it}
        new = {key: columns_of(it) for key, it in after.items() if before.get(key) is not it}
        write(model, {"table_id": table_id}, old, new)
