"""Looking after the database as a whole: copies, restoring, and moving to a new release."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.loader import MigrationLoader

from companion import transfer
from companion.data import data_folder
from sessions.games import all_games

WAIT_SECONDS = 60
# Any number will do, as the name of a lock in PostgreSQL.
MIGRATION_LOCK = 9
INTEGRITY_CHECK = "PRAGMA integrity_check(1)"


class Unfit(Exception):
    """A database that this release must not use, and why."""


def live_file() -> Path | None:
    """None when the tables are in PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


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


def _open(path: Path, mode: str) -> closing[sqlite3.Connection]:
    """Without Django, whose way of connecting writes to the file."""
    return closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", WAIT_SECONDS, uri=True)
    )


def copy(source: Path | None, target: Path, *, must_be_sound: bool = False) -> Path:
    """One moment's state, even while a server writes. The target appears whole or not at all.

    Without a source, it is PostgreSQL that is copied.
    """
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        draft = Path(scratch) / "draft"
        draft.touch(mode=0o600)
        if source is None:
            _steps_for_postgres()
            transfer.to_file(draft)
        else:
            with _open(source, "ro") as original, _open(draft, "rw") as duplicate:
                original.backup(duplicate)
                # A single file, which can be read wherever it is put.
                duplicate.execute("PRAGMA journal_mode=DELETE")
                if must_be_sound and duplicate.execute(INTEGRITY_CHECK).fetchone() != ("ok",):
                    raise Unfit(f"{source} is damaged.")
        draft.replace(target)
    return target


def holds_tables(path: Path) -> bool:
    try:
        with _open(path, "ro") as database:
            database.execute("SELECT 1 FROM tables_table, django_migrations LIMIT 1")
    except sqlite3.Error:
        return False
    return True


def _steps_to_take(cursor: Any, names: list[str]) -> tuple[list[str], list[str]]:
    """The migrations, and the upgrades of a game's state, that the database has yet to get."""
    known = set(MigrationLoader(None).disk_migrations)
    applied, versions = set(), []
    if "django_migrations" in names:
        cursor.execute("SELECT app, name FROM django_migrations")
        applied = set(cursor.fetchall())
    newer = [f"the migration {app}.{name}" for app, name in sorted(applied - known)]
    if not newer and "tables_table" in names:
        cursor.execute("SELECT DISTINCT game, state_version FROM tables_table")
        versions = cursor.fetchall()
    games = all_games()
    ours = [(games[slug], version) for slug, version in versions if slug in games]
    newer += [f"{game.title} at state version {at}" for game, at in ours if at > game.state_version]
    if newer:
        raise Unfit(
            f"the database is from a newer release: it has {newer[0]}. It was left untouched. "
            "Upgrade the companion, or restore an older backup."
        )
    migrations = [f"{app}.{name}" for app, name in sorted(known - applied)]
    return migrations, [f"{g.slug}-{g.state_version}" for g, at in ours if at < g.state_version]


def _steps_for_file(path: Path) -> tuple[list[str], list[str]]:
    with _open(path, "ro") as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master")]
        return _steps_to_take(database.cursor(), names)


def _steps_for_postgres() -> tuple[list[str], list[str]]:
    with connection.cursor() as cursor:
        return _steps_to_take(cursor, connection.introspection.table_names(cursor))


def is_set_up() -> bool:
    path = live_file()
    return holds_tables(path) if path else "tables_table" in connection.introspection.table_names()


def bring_up_to_date() -> list[Path]:
    """Gives the backups that it made first."""
    path = live_file()
    if path and not path.exists():
        _migrate()
        return []
    with _one_at_a_time():
        saved = []
        migrations, upgrades = _steps_for_file(path) if path else _steps_for_postgres()
        if migrations and is_set_up():
            saved.append(copy(path, unused_name(backups_folder(), "before-migration")))
        # A state is upgraded when its table is next played, so old ones may stay for many starts.
        targets = (backups_folder() / f"before-{upgrade}.sqlite3" for upgrade in upgrades)
        saved += [copy(path, target) for target in targets if not target.exists()]
        if migrations:
            _migrate()
        else:  # All that `migrate` would do, in less time.
            emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS)
        return saved


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Servers that share PostgreSQL may start together. Closing lets go of the lock."""
    if not live_file():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()


def _migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def restore(backup: Path) -> Path | None:
    """Replaces every table in one transaction. Gives the copy of what was there."""
    live = live_file()
    with _made_ready(backup) as ready:
        if live is None:
            return _restore_postgres(ready)
        saved = _save_before_restoring(live) if live.exists() else None
        live.touch(mode=0o600)
        with _open(ready, "ro") as source, _open(live, "rw") as target:
            source.backup(target)
    return saved


def _restore_postgres(ready: Path) -> Path | None:
    saved = copy(None, unused_name(backups_folder(), "before-restore")) if is_set_up() else None
    _migrate()
    transfer.from_file(ready)
    return saved


@contextmanager
def _made_ready(backup: Path) -> Iterator[Path]:
    """A checked and migrated copy, since a running server will use it at once."""
    if not holds_tables(backup):
        raise Unfit(f"{backup} is not a backup of the companion, or it is damaged.")
    _steps_for_file(backup)
    with tempfile.TemporaryDirectory(dir=data_folder(), prefix=".") as scratch:
        ready = copy(backup, Path(scratch) / "ready", must_be_sound=True)
        with transfer.opened_as(DEFAULT_DB_ALIAS, ready):
            _migrate()
        yield ready


def _save_before_restoring(live: Path) -> Path:
    target = unused_name(backups_folder(), "before-restore")
    try:
        return copy(live, target)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
    # Damage is the likeliest reason to restore. What is left of the file is kept as it is.
    for suffix in ("", "-wal", "-shm"):
        if Path(f"{live}{suffix}").exists():
            shutil.move(f"{live}{suffix}", f"{target}{suffix}")
    return target
