"""Telling a full disk, or a damaged or unreachable database, from a fault in the code."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.db import DatabaseError, OperationalError, connection

from sessions.engine.messages import english, msg, sentences
from sessions.engine.refusals import Damaged, NoRoom, Unavailable

logger = logging.getLogger(__name__)

# A quota or a limit on file size reaches SQLite as an I/O error, not as "full".
SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
POSTGRES_DISK_FULL = "53100"
# A lost connection, a shutdown, too many connections, and a deadlock: all worth another try.
POSTGRES_AWAY = ("08", "57P", "53300", "40P01")
SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
POSTGRES_DAMAGE = ("XX001", "XX002")
POSTGRES_NO_SUCH_TABLE = "42P01"
SQLITE_NO_SUCH_TABLE = "no such table"  # not translated
# No SQLite database is smaller than one page.
SMALLEST_PAGE = 512

IS_DAMAGED = msg("The server’s database is damaged.")
IS_EMPTIED = msg("The server’s database has been emptied.")
IS_MISSING = msg("The server’s database is missing.")


def damaged(how: str) -> Damaged:
    advice = msg("Whoever runs the server can put a backup back, on the host’s page.")
    _log_once(english(sentences(how, advice)), int(time.monotonic() / 600))
    return Damaged(sentences(how, advice), how)


@lru_cache(maxsize=4)
def _log_once(text: str, _period: int) -> None:
    logger.error(text)


def live_file() -> Path | None:
    """None when the tables are in PostgreSQL, or in memory."""
    database: Any = connection
    if database.vendor != "sqlite" or database.is_in_memory_db():
        return None
    return Path(database.settings_dict["NAME"])


def fault_of_file() -> str:
    """Ask before opening it: SQLite would start a new database there, and delete the `-wal`."""
    try:
        return IS_EMPTIED if (file := live_file()) and file.stat().st_size < SMALLEST_PAGE else ""
    except FileNotFoundError:
        return IS_MISSING


def damage_behind(cause: Any) -> str:
    """From an error of the database's own driver. Empty if it tells of none."""
    state = getattr(cause, "sqlstate", None)
    if state == POSTGRES_NO_SUCH_TABLE or str(cause).startswith(SQLITE_NO_SUCH_TABLE):
        return IS_EMPTIED
    is_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in SQLITE_DAMAGE
    return IS_DAMAGED if is_sqlite or state in POSTGRES_DAMAGE else ""


@contextmanager
def refusing_storage_faults() -> Iterator[None]:
    if fault := fault_of_file():
        raise damaged(fault)
    try:
        yield
    except DatabaseError as error:
        cause: Any = error.__cause__
        if fault := damage_behind(cause):
            raise damaged(fault) from None
        if not isinstance(error, OperationalError):
            raise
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
