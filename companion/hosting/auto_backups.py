"""Backups that make themselves: on starting, daily and on stopping, if anything has changed."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from pathlib import Path

from django.db import connection

from companion.hosting import backup_files, backups, database, health
from sessions.models import Table

logger = logging.getLogger(__name__)

LABEL = "auto"
# What is kept: the latest, the last of each month, and the last from before a table was lost.
LATEST, MONTHS, LOSSES = 10, 10, 5
MOST_KEPT = LATEST + MONTHS + LOSSES
DAY_SECONDS = 24 * 3600
# A laptop sleeps, and a timer with it, so the wall clock is read this often.
LOOK_SECONDS = 60

# Also held during a restore.
one_at_a_time = threading.Lock()


@contextmanager
def running() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_daily, args=[stopping], name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _daily(stopping: threading.Event) -> None:
    made_at = time.time()
    _try_to_back_up()
    while not stopping.wait(LOOK_SECONDS):
        if abs(time.time() - made_at) >= DAY_SECONDS:
            made_at = time.time()
            _try_to_back_up()
    _try_to_back_up()


def _try_to_back_up() -> None:
    with one_at_a_time:
        try:
            if health.fault(afresh=True):
                logger.error("No automatic backup was made, since the database cannot be used.")
            else:
                back_up_if_changed()
        except database.FAULTS as error:
            logger.error("No automatic backup was made: %s", error)
        finally:
            connection.close()


def back_up_if_changed() -> Path | None:
    """A database with no tables is not backed up, or it could crowd out the backups with some."""
    stamps = dict(Table.objects.values_list("code", "stamp"))
    earlier = backup_files.newest_first(f"{LABEL}-")
    if not stamps or (earlier and _is_good_copy(earlier[0].path, stamps)):
        return None
    target = database.unused_name(database.backups_folder(), LABEL)
    database.copy(database.live_file(), target, must_be_sound=True)
    thin([backup_files.at(target), *earlier])
    return target


def _is_good_copy(path: Path, stamps: dict[str, str]) -> bool:
    """The stamps come first, since they mostly differ and the last check reads the whole file."""
    try:
        with database.open_file(path, "ro") as file:
            is_same = dict(file.execute("SELECT code, stamp FROM tables_table")) == stamps
    except sqlite3.Error:
        return False
    return is_same and database.holds_tables(path) and database.is_sound(path)


def thin(newest_first: list[backup_files.Backup]) -> None:
    by_month = groupby(newest_first, lambda backup: f"{backup.made_at:%Y%m}")
    last_of_month = [next(month) for _, month in by_month]
    versions = {backup: backups.versions_in(backup.path) for backup in newest_first}
    before_a_loss = [
        earlier
        for later, earlier in pairwise(newest_first)
        if backups.holds_more(versions[earlier], versions[later])
    ]
    kept = {*newest_first[:LATEST], *last_of_month[:MONTHS], *before_a_loss[:LOSSES]}
    for backup in set(newest_first) - kept:
        backup.path.unlink(missing_ok=True)
