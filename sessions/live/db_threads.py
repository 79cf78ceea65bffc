"""The threads that do all database work, for pages and sockets, each with its own connection."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

from sessions.services.db_errors import refusing_storage_faults

T = TypeVar("T")

# Also the most commands that share one sync to disk, and a process's PostgreSQL connections.
THREADS = 12

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="database")
_this_thread = threading.local()


async def in_database(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        _close_stale_connection()
        with refusing_storage_faults():
            return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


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
