"""The threads that do all database work, for pages and sockets, each with its own connection."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

from sessions.services.db_errors import refusing_storage_faults
from sessions.services.languages import in_this_language

T = TypeVar("T")

# Also the most commands that share one sync to disk, and a process's PostgreSQL connections.
THREADS = 12

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="database")
_this_thread = threading.local()


async def on_a_thread(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        _this_thread.is_in_pool = True
        _close_stale_connection()
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_threads, in_this_language(run))


async def in_database(work: Callable[..., T], *arguments: Any) -> T:
    """A fault of the database is raised as a refusal."""
    return await on_a_thread(refusing_storage_faults()(work), *arguments)


@contextmanager
def all_connections_closed() -> Iterator[None]:
    """Other work waits meanwhile. Windows cannot replace a file that is open.

    One caller at a time: two would wait for each other's thread.
    """
    others = THREADS - getattr(_this_thread, "is_in_pool", False)
    closed, finished = threading.Barrier(others + 1), threading.Event()

    def stand_by() -> None:
        try:
            connections.close_all()
        finally:
            closed.wait()
            finished.wait()

    try:
        for _ in range(others):
            _threads.submit(stand_by)
        closed.wait()
        connections.close_all()
        yield
    finally:
        finished.set()


def _close_stale_connection() -> None:
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "sqlite":
        # Makes Django check the connection before its next use, as it does for a request.
        database.health_check_done = False
        if database.errors_occurred:
            database.close()
            database.errors_occurred = False
        return
    # Restoring over a damaged database puts a new file in its place.
    try:
        file = Path(database.settings_dict["NAME"]).stat().st_ino
    except OSError:
        file = None
    if file != getattr(_this_thread, "file", None):
        database.close()
        _this_thread.file = file
