"""The four statements that every command runs, and an import's log, without the ORM's compiler.

Through the ORM, the benchmark's API commands by socket take about 1.5 times the CPU.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Columns = Mapping[str, Any]
Names = tuple[str, ...]

_cached = lru_cache(maxsize=1024)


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


class Batch:
    """Many rows with the same columns. They are converted at once, and inserted later."""

    def __init__(self, model: type[Model], rows: Iterable[Columns]) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        self._model = model
        self._names: Names = ()
        self._rows = []
        for row in rows:
            self._names = self._names or tuple(row)
            self._rows.append(_values(model, row, database))

    def insert(self, **shared: int) -> None:
        statement = _insert(self._model, (*self._names, *shared))
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.executemany(statement, [(*row, *shared.values()) for row in self._rows])


def _write(model: type[Model], statement: str, columns: Columns, where: Columns) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(statement, [*_values(model, columns, database), *where.values()])


def _values(model: type[Model], columns: Columns, database: Any) -> list[Any]:
    return [
        it if type(it) in (str, int) else _field(model, name).get_db_prep_save(it, database)
        for name, it in columns.items()
    ]


@_cached
def _select(model: Any, names: Names, where: Names) -> str:
    return f"SELECT {_each(model, names, '{}')} FROM {_table(model)} {_where(model, where)}"


@_cached
def _insert(model: Any, names: Names) -> str:
    columns, places = _each(model, names, "{}"), _each(model, names, "%s")
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({places})"


@_cached
def _update(model: Any, names: Names, where: Names) -> str:
    return f"UPDATE {_table(model)} SET {_each(model, names, '{} = %s')} {_where(model, where)}"


@_cached
def _field(model: Any, name: str) -> "Field[Any, Any]":
    field: Field[Any, Any] = model._meta.get_field(name)
    return field


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _each(model: type[Model], names: Names, pattern: str, between: str = ", ") -> str:
    return between.join(pattern.format(f'"{_field(model, name).column}"') for name in names)


def _where(model: type[Model], names: Names) -> str:
    return "WHERE " + _each(model, names, "{} = %s", " AND ")
