"""Telling a disk that cannot take a change from a fault in the code."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError

from sessions.engine.refusals import NoRoom

logger = logging.getLogger(__name__)

# A quota or a limit on file size reaches SQLite as an I/O error, not as "full".
SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
POSTGRES_DISK_FULL = "53100"


@contextmanager
def refusing_when_full() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        cause = error.__cause__
        is_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in SQLITE_CODES
        if not is_sqlite and getattr(cause, "sqlstate", None) != POSTGRES_DISK_FULL:
            raise
        logger.error("The database cannot be written: %s. Free some disk space.", error)
        raise NoRoom(
            "The server’s disk is full or cannot be written, so nothing was changed. "
            "Ask whoever runs it to free some space."
        ) from None
