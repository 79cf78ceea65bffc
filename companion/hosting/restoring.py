"""Putting a backup in the database's place, even while a server runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS

from companion.config.data_folder import data_folder
from companion.hosting import database, transfer
from companion.hosting.database import Unfit
from sessions.engine.messages import msg
from sessions.services.db_errors import SQLITE_DAMAGE


def restore(backup: Path) -> Path | None:
    """Replaces every table in one transaction. Returns a copy of what was there."""
    live = database.live_file()
    with _migrated_copy(backup) as ready:
        if live is None:
            return _restore_postgres(ready)
        saved = _save_before_restoring(live) if live.exists() else None
        live.touch(mode=0o600)
        with database.open_file(ready, "ro") as source, database.open_file(live, "rw") as target:
            target.execute("PRAGMA fullfsync=ON")
            source.backup(target)
    return saved


def _restore_postgres(ready: Path) -> Path | None:
    saved = (
        database.copy(None, database.unused_name(database.backups_folder(), "before-restore"))
        if database.is_set_up()
        else None
    )
    database.migrate()
    transfer.from_file(ready)
    return saved


@contextmanager
def _migrated_copy(backup: Path) -> Iterator[Path]:
    """A checked and migrated copy, since a running server will use it at once."""
    if not database.holds_tables(backup):
        raise Unfit(
            msg("{file} is not a backup of the companion, or it is damaged.", file=str(backup))
        )
    database.pending_steps_of_file(backup)
    with tempfile.TemporaryDirectory(dir=data_folder(), prefix=".") as scratch:
        ready = database.copy(backup, Path(scratch) / "ready", must_be_sound=True)
        with transfer.opened_as(DEFAULT_DB_ALIAS, ready):
            database.migrate()
        yield ready


def _save_before_restoring(live: Path) -> Path:
    target = database.unused_name(database.backups_folder(), "before-restore")
    try:
        if not database.is_emptied(live):
            return database.copy(live, target)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in SQLITE_DAMAGE:
            raise
    # Damage is the likeliest reason to restore. What is left of the file is kept as it is.
    target.parent.mkdir(mode=0o700, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        if Path(f"{live}{suffix}").exists():
            shutil.move(f"{live}{suffix}", f"{target}{suffix}")
    return target
