"""Migrating the phone's database, and replacing it with a backup."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection

from companion.hosting import database
from companion.pocket.phone import device
from sessions.engine.messages import msg
from sessions.engine.refusals import Malformed

SQLITE_START = b"SQLite format 3\0"


def bring_up_to_date() -> None:
    """Raises `Unfit` if the data is from a newer release."""
    if file := database.live_file():
        database.pending_steps_of_file(file)
    database.migrate()
    device.bring_up_to_date()


def restore(content: bytes) -> None:
    if not content.startswith(SQLITE_START):
        raise Malformed(
            msg(
                "This is not a backup. A table’s or a group’s file opens with "
                "“Import a table or a group”, on the home page."
            )
        )
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "backup").write_bytes(_without_wal(content))
        _check(file)
        connection.ensure_connection()
        with database.open_file(file, "ro") as backup:
            backup.backup(connection.connection)
    bring_up_to_date()


def _without_wal(content: bytes) -> bytes:
    """Two bytes of the header ask for a write-ahead log, which cannot be opened here."""
    return content[:18] + b"\1\1" + content[20:]


def _check(file: Path) -> None:
    if not database.is_sound(file):
        raise Malformed(msg("This backup is damaged or cut short. Try another copy of it."))
    if not database.holds_tables(file):
        raise Malformed(msg("This file is a database, but not the companion’s."))
    try:
        with database.open_file(file, "ro") as backup:
            backup.execute(f"SELECT token FROM {device.TABLE}")
    except sqlite3.OperationalError:
        raise Malformed(
            msg("This is a server’s backup. Bring its tables and groups here as their own files.")
        ) from None
    try:
        database.pending_steps_of_file(file)
    except database.Unfit:
        raise Malformed(
            msg("This backup is from a newer version. Update from the home page, and try again.")
        ) from None
