"""Changes made through the ORM rather than by a command.

Each runs in a transaction that ends with the `edited` signal. Its receiver, in
`playbooks.store.checks`, has the rules accept the rows or rolls the change back.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db.models import Q
from django.dispatch import Signal

from sessions.models import Table
from sessions.services.transactions import writing

# The ids of the tables whose rows changed. None stands for the built-in playbooks.
TableIds = set[int | None]

edited = Signal()

_pending: ContextVar[TableIds | None] = ContextVar("pending_edits", default=None)


@contextmanager
def checked_together() -> Iterator[TableIds]:
    """Checks once, at the end, rows that are valid only as a set: a playbook with its keys."""
    if (table_ids := _pending.get()) is not None:
        yield table_ids
        return
    table_ids = set()
    token = _pending.set(table_ids)
    try:
        with writing():
            yield table_ids
            edited.send(None, table_ids=table_ids)
    finally:
        _pending.reset(token)


@contextmanager
def editing(table_ids: Iterable[int | None]) -> Iterator[TableIds]:
    with checked_together() as pending:
        if new := set(table_ids) - pending:
            # Commands lock the table before its rows. The same order here avoids a deadlock.
            tables = Table.objects.filter(reached_by(new)).order_by("pk")
            list(tables.select_for_update().values_list("pk"))
            pending |= new
        yield pending


def reached_by(table_ids: TableIds) -> Q:
    """A filter for tables. A change to a built-in playbook reaches all of Gray City's."""
    return Q(city__isnull=False) if None in table_ids else Q(pk__in=table_ids)
