"""The few statements that every command runs. The ORM takes ten times as long to build one as the
database takes to run it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Columns = Mapping[str, Any]


def first(
    model: type[Model], names: Sequence[str], where: Columns, *, lock: bool = False
) -> tuple[Any, ...] | None:
    """For columns of text and numbers, which need no converting."""
    database = connections[DEFAULT_DB_ALIAS]
    ending = " FOR UPDATE" if lock and database.features.has_select_for_update else ""
    statement = f"SELECT {_listed(model, names)} FROM {_table(model)} {_where(model, where)}"
    with database.cursor() as cursor:
        cursor.execute(statement + ending, list(where.values()))
        row: tuple[Any, ...] | None = cursor.fetchone()
        return row


def insert(model: type[Model], columns: Columns) -> None:
    """No default is filled in."""
    places = ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {_table(model)} ({_listed(model, columns)}) VALUES ({places})"
    _write(model, statement, columns, {})


def update(model: type[Model], columns: Columns, where: Columns) -> None:
    settings = ", ".join(f'"{_field(model, name).column}" = %s' for name in columns)
    _write(model, f"UPDATE {_table(model)} SET {settings} {_where(model, where)}", columns, where)


def _write(model: type[Model], statement: str, columns: Columns, where: Columns) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [_field(model, name).get_db_prep_save(it, database) for name, it in columns.items()]
    with database.cursor() as cursor:
        cursor.execute(statement, [*values, *where.values()])


@cache
def _field(model: Any, name: str) -> "Field[Any, Any]":
    field: Field[Any, Any] = model._meta.get_field(name)
    return field


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _listed(model: type[Model], names: Sequence[str] | Columns) -> str:
    return ", ".join(f'"{_field(model, name).column}"' for name in names)


def _where(model: type[Model], where: Columns) -> str:
    return "WHERE " + " AND ".join(f'"{_field(model, name).column}" = %s' for name in where)
