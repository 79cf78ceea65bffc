"""Telling a full disk, or an unreachable database, from a fault in the code."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError

from sessions.engine.messages import msg
from sessions.engine.refusals import NoRoom, Unavailable

logger = logging.getLogger(__name__)

# A quota or a limit on file size reaches SQLite as an I/O error, not as "full".
SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
POSTGRES_DISK_FULL = "53100"
# A lost connection, a shutdown, too many connections, and a deadlock: all worth another try.
POSTGRES_AWAY = ("08", "57P", "53300", "40P01")


@contextmanager
def refusing_storage_faults() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        cause: Any = error.__cause__
        # psycopg gives no state when it never heard from the server.
        if hasattr(cause, "sqlstate") and (cause.sqlstate or "08").startswith(POSTGRES_AWAY):
            logger.error("The database is away: %s", str(error).partition("\n")[0])
            raise Unavailable(
                msg("The server cannot reach its database. Try again shortly.")
            ) from None
        is_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES
        if not is_sqlite and getattr(cause, "sqlstate", None) != POSTGRES_DISK_FULL:
            raise
        logger.error("The database cannot be written: %s. Free some disk space.", error)
        raise NoRoom(
            msg(
                "The server’s disk is full or cannot be written, so nothing was changed. "
                "Ask whoever runs it to free some space."
            )
        ) from None
