"""The transaction in which tables are written."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from django.db import connection, transaction

from sessions.services.db_errors import refusing_storage_faults

# SQLite makes a waiting writer poll, and under load some never get a turn. This lock queues them.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    queue: AbstractContextManager[Any] = (
        _sqlite_writer if connection.vendor == "sqlite" else nullcontext()
    )
    with queue, refusing_storage_faults(), transaction.atomic():
        yield
