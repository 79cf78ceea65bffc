"""The few statements that every command runs. The ORM takes ten times as long to build one as the
database takes to run it.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import CharField, Field, Model, TextField

Columns = Mapping[str, Any]
Names = tuple[str, ...]

_remembered = lru_cache(maxsize=1024)


def first(
    model: type[Model], names: Names, where: Columns, *, lock: bool = False
) -> tuple[Any, ...] | None:
    """For columns of text and numbers, which need no converting."""
    database = connections[DEFAULT_DB_ALIAS]
    ending = " FOR UPDATE" if lock and database.features.has_select_for_update else ""
    with database.cursor() as cursor:
        cursor.execute(_select(model, names, tuple(where)) + ending, list(where.values()))
        row: tuple[Any, ...] | None = cursor.fetchone()
        return row


def insert(model: type[Model], columns: Columns) -> None:
    """No default is filled in."""
    _write(model, _insert(model, tuple(columns)), columns, {})


def update(model: type[Model], columns: Columns, where: Columns) -> None:
    _write(model, _update(model, tuple(columns), tuple(where)), columns, where)


def _write(model: type[Model], statement: str, columns: Columns, where: Columns) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [_stored(_field(model, name), it, database) for name, it in columns.items()]
    with database.cursor() as cursor:
        cursor.execute(statement, [*values, *where.values()])


def _stored(field: "Field[Any, Any]", value: Any, database: Any) -> Any:
    if type(value) is str and isinstance(field, CharField | TextField):
        return value
    return field.get_db_prep_save(value, database)


@_remembered
def _select(model: Any, names: Names, where: Names) -> str:
    return f"SELECT {_each(model, names, '{}')} FROM {_table(model)} {_where(model, where)}"


@_remembered
def _insert(model: Any, names: Names) -> str:
    columns, places = _each(model, names, "{}"), _each(model, names, "%s")
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({places})"


@_remembered
def _update(model: Any, names: Names, where: Names) -> str:
    return f"UPDATE {_table(model)} SET {_each(model, names, '{} = %s')} {_where(model, where)}"


@_remembered
def _field(model: Any, name: str) -> "Field[Any, Any]":
    field: Field[Any, Any] = model._meta.get_field(name)
    return field


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _each(model: type[Model], names: Names, pattern: str, between: str = ", ") -> str:
    return between.join(pattern.format(f'"{_field(model, name).column}"') for name in names)


def _where(model: type[Model], names: Names) -> str:
    return "WHERE " + _each(model, names, "{} = %s", " AND ")
