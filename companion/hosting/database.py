"""The database as a whole: where it is, copying it, and migrating it to this release."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path, PurePath
from typing import Any

from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

from companion.config.data_folder import data_folder
from companion.hosting import transfer
from sessions.engine.messages import Message, msg
from sessions.games import all_games
from sessions.services.db_errors import SMALLEST_PAGE
from sessions.services.db_errors import live_file as live_file

WAIT_SECONDS = 60
# The id of an advisory lock in PostgreSQL. Any number will do.
MIGRATION_LOCK = 9
INTEGRITY_CHECK = "PRAGMA integrity_check(1)"


class Unfit(Exception):
    """A database that this release must not use, and why."""


# What copying, restoring or migrating can raise through no fault of the code.
FAULTS = (Unfit, DatabaseError, sqlite3.Error, OSError)


def cause_of(error: Exception) -> str:
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    return getattr(error, "strerror", None) or str(error).partition("\n")[0]


def whereabouts() -> str:
    if connection.vendor == "sqlite":
        return str(data_folder())
    return f"PostgreSQL, as “{connection.settings_dict['NAME']}”"


def backups_folder() -> Path:
    return data_folder() / "backups"


def unused_name(folder: Path, label: str) -> Path:
    stem = f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.sqlite3" for number in count(1))
    return next(name for name in names if not name.exists())


def open_file(path: Path, mode: str) -> closing[sqlite3.Connection]:
    """Without Django, whose way of connecting writes to the file."""
    return closing(sqlite3.connect(f"{uri_of(path.resolve())}?mode={mode}", WAIT_SECONDS, uri=True))


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a network share's goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_emptied(path: Path) -> bool:
    """Ask before opening it: SQLite takes an empty file for a new one, and deletes its `-wal`."""
    return path.is_file() and path.stat().st_size < SMALLEST_PAGE


def copy(source: Path | None, target: Path, *, must_be_sound: bool = False) -> Path:
    with staged_copy(source, target, must_be_sound=must_be_sound):
        return target


@contextmanager
def staged_copy(source: Path | None, target: Path, *, must_be_sound: bool) -> Iterator[Path]:
    """A copy of one moment's state, even while a server writes. Without a source, of PostgreSQL.

    It takes the target's place, whole, once the block has ended without an error.
    """
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        draft = Path(scratch) / "draft"
        draft.touch(mode=0o600)
        if source is None:
            _pending_steps_of_postgres()
            transfer.to_file(draft)
        else:
            with open_file(source, "ro") as original, open_file(draft, "rw") as duplicate:
                original.backup(duplicate)
                # A single file, which can be read wherever it is put.
                duplicate.execute("PRAGMA journal_mode=DELETE")
                if must_be_sound and duplicate.execute(INTEGRITY_CHECK).fetchone() != ("ok",):
                    raise Unfit(msg("{file} is damaged.", file=str(source)))
        if must_be_sound and not holds_tables(draft):
            raise Unfit(msg("{file} holds none of the companion’s data.", file=str(source)))
        yield draft
        _sync(draft)
        draft.replace(target)


def _sync(path: Path) -> None:
    """Without this, a power cut could lose both the earlier file and the new one."""
    with path.open("r+b") as file:
        os.fsync(file)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Not every kind of disk offers it.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def holds_tables(path: Path) -> bool:
    if is_emptied(path):
        return False
    try:
        with open_file(path, "ro") as database:
            database.execute("SELECT 1 FROM tables_table, django_migrations LIMIT 1")
    except sqlite3.Error:
        return False
    return True


def is_sound(path: Path, check: str = INTEGRITY_CHECK) -> bool:
    """Reads the whole file."""
    try:
        with open_file(path, "ro") as database:
            return bool(database.execute(check).fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False


def _pending_steps(cursor: Any, names: list[str]) -> tuple[list[str], list[str]]:
    """The migrations, and the upgrades of a game's state, that the database still needs.

    Raises `Unfit` if it is from a newer release.
    """
    known = set(MigrationLoader(None).disk_migrations)
    applied, versions = set(), []
    if "django_migrations" in names:
        cursor.execute("SELECT app, name FROM django_migrations")
        applied = set(cursor.fetchall())
    newer = [
        msg("the migration {name}", name=f"{app}.{name}") for app, name in sorted(applied - known)
    ]
    if not newer and "tables_table" in names:
        cursor.execute("SELECT DISTINCT game, state_version FROM tables_table")
        versions = cursor.fetchall()
    games = all_games()
    ours = [(games[slug], version) for slug, version in versions if slug in games]
    newer += [
        msg("{game} at state version {version}", game=game.title, version=at)
        for game, at in ours
        if at > game.state_version
    ]
    if newer:
        raise Unfit(
            msg(
                "the database is from a newer release: it has {what}. It was left untouched. "
                "Upgrade the companion, or restore an older backup.",
                what=newer[0],
            )
        )
    migrations = [f"{app}.{name}" for app, name in sorted(known - applied)]
    return migrations, [f"{g.slug}-{g.state_version}" for g, at in ours if at < g.state_version]


def pending_steps_of_file(path: Path) -> tuple[list[str], list[str]]:
    with open_file(path, "ro") as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
        return _pending_steps(database.cursor(), names)


def _pending_steps_of_postgres() -> tuple[list[str], list[str]]:
    with connection.cursor() as cursor:
        return _pending_steps(cursor, connection.introspection.table_names(cursor))


def is_set_up() -> bool:
    path = live_file()
    return holds_tables(path) if path else "tables_table" in connection.introspection.table_names()


def bring_up_to_date() -> list[Path]:
    """Migrates the database, which must not be emptied. Returns the backups that it made first."""
    path = live_file()
    if path and not path.exists():
        migrate()
        return []
    with _migration_lock():
        saved = []
        migrations, upgrades = pending_steps_of_file(path) if path else _pending_steps_of_postgres()
        if migrations and is_set_up():
            saved.append(copy(path, unused_name(backups_folder(), "before-migration")))
        # A state is upgraded when its table is next played, so old ones may stay for many starts.
        targets = (backups_folder() / f"before-{upgrade}.sqlite3" for upgrade in upgrades)
        saved += [copy(path, target) for target in targets if not target.exists()]
        if migrations:
            migrate()
        else:  # All that `migrate` would do, in less time.
            emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS)
        return saved


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Servers that share PostgreSQL may start together. Closing releases the lock."""
    if not live_file():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
