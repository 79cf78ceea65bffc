"""What every Gray City model shares: a change to a row is checked, and reaches live tables."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self

from django.db import models

from playbooks.models.edits import TableIds, editing
from sessions.engine.data import NAME_LENGTH
from sessions.models import Table


class RowQuerySet(models.QuerySet[Any]):
    def table_ids(self) -> TableIds:
        return set(self.values_list(self.model.table_lookup, flat=True))

    @contextmanager
    def being_edited(self) -> Iterator[TableIds]:
        """Wraps every write to these rows."""
        with editing(self.table_ids()) as table_ids:
            yield table_ids

    def update(self, **values: Any) -> int:
        # The update may take rows out of this queryset, or move them to another table.
        rows = self._with_ids(list(self.values_list("pk", flat=True)))
        with rows.being_edited() as table_ids:
            count = super().update(**values)
            table_ids |= rows.table_ids()
        return count

    def delete(self) -> tuple[int, dict[str, int]]:
        with self.being_edited():
            return super().delete()

    # As in Django: there is no `objects.delete()`.
    delete.queryset_only = True  # type: ignore[attr-defined]

    def bulk_create(self, objs: Iterable[Any], *args: Any, **options: Any) -> list[Any]:
        rows = list(objs)
        with editing(row.owning_table_id() for row in rows):
            return super().bulk_create(rows, *args, **options)

    def _with_ids(self, ids: list[int]) -> Self:
        return type(self)(self.model).filter(pk__in=ids)


class Row(models.Model):
    # The way from this model to its table, as a filter spells it.
    table_lookup: ClassVar[str] = "table"

    objects = RowQuerySet.as_manager()
    # For the store, which writes what the rules have already accepted.
    unchecked: ClassVar[models.Manager[Any]] = models.Manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        with self._stored().being_edited(), editing([self.owning_table_id()]):
            super().save(*args, **options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with self._stored().being_edited():
            return super().delete(*args, **options)

    def owning_table_id(self) -> int | None:
        parent, _, _ = self.table_lookup.rpartition("__")
        table_id: int | None = (getattr(self, parent) if parent else self).serializable_value(
            "table"
        )
        return table_id

    def _stored(self) -> Any:
        return type(self).objects.filter(pk=self.pk)


class KeyedRow(Row):
    """One of several at a table. `key` is its id in the state and in the API."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="%(class)ss", db_index=False)
    key = models.SlugField(max_length=NAME_LENGTH, db_index=False)

    class Meta:
        abstract = True
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint(fields=["table", "key"], name="%(class)s_key_is_unique")
        ]

    def __str__(self) -> str:
        return self.key
