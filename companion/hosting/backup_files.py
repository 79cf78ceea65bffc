"""The files in the data folder's `backups/`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from companion.hosting import backups, database
from sessions.engine.messages import msg
from sessions.engine.refusals import NotFound

# By how the file's name begins. The first that fits wins.
REASONS = {
    "auto-": msg("Automatic"),
    "before-restore-": msg("Before a restore"),
    "before-": msg("Before an upgrade"),
    "uploaded-": msg("Uploaded"),
    "": msg("Made on request"),
}


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    size: int

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def reason(self) -> str:
        return next(reason for start, reason in REASONS.items() if self.name.startswith(start))

    @cached_property
    def tables(self) -> int | None:
        """None if it cannot be read."""
        versions = backups.versions_in(self.path) if database.holds_tables(self.path) else None
        return None if versions is None else len(versions)


def at(path: Path) -> Backup:
    status = path.stat()
    made_at = datetime.fromtimestamp(status.st_mtime, UTC)
    # The name outlasts a copy of the folder, and the file's own time may not.
    if found := re.search(r"\d{8}-\d{6}", path.name):
        with suppress(ValueError):
            made_at = datetime.strptime(found[0], "%Y%m%d-%H%M%S").replace(tzinfo=UTC)
    return Backup(path, made_at, status.st_size)


def newest_first(start: str = "") -> list[Backup]:
    found = []
    for path in database.backups_folder().glob(f"{start}*.sqlite3"):
        with suppress(FileNotFoundError):  # Thinned out meanwhile.
            found.append(at(path))
    return sorted(found, key=lambda backup: (backup.made_at, backup.path.stem), reverse=True)


def named(name: str) -> Backup:
    for backup in newest_first():
        if backup.name == name:
            return backup
    raise NotFound(msg("There is no backup of that name."))


def newest_good() -> Backup | None:
    """The one to offer after a loss. What a restore replaced was not wanted, so it comes last."""
    for backup in sorted(newest_first(), key=lambda it: it.name.startswith("before-restore-")):
        if backup.tables and database.is_sound(backup.path):
            with suppress(database.Unfit):
                database.pending_steps_of_file(backup.path)
                return backup
    return None
