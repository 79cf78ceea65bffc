"""Database work for sockets, off the event loop and off Channels' one shared thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import Error, connection

T = TypeVar("T")

_threads = ThreadPoolExecutor(4, thread_name_prefix="database")


async def in_database(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        try:
            return work(*arguments)
        except Error:
            # These threads keep their connections, so a broken one must be let go.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
