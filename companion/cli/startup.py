"""Getting Django and the data folder ready, for any subcommand."""

import argparse
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError

from companion.config.data_folder import FOLDER_VARIABLE, data_folder
from companion.hosting import database
from sessions.services import db_errors

Subcommands = Any


class Failure(Exception):
    """An error that the host can fix. It is printed as one line."""


class DatabaseDamaged(Failure):
    def __init__(self, how: str) -> None:
        super().__init__(
            f"{how} It is in {database.whereabouts()}. Put a backup back with "
            "“companion restore FILE”, or move the database away to start with no tables."
        )
        self.how = how


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", metavar="DIR", help=f"the folder that keeps the tables (default: {data_folder()})"
    )


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"cannot write to {folder}: {cause}. Choose another with --data.") from None


def make_data_folder(data: str | None) -> None:
    if data:
        os.environ[FOLDER_VARIABLE] = data
    with _writing_to(folder := data_folder()):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def set_up_django(data: str | None) -> None:
    make_data_folder(data)
    os.environ["DJANGO_SETTINGS_MODULE"] = "companion.settings"
    try:
        with _writing_to(data_folder()):
            django.setup(set_prefix=False)
    except ImproperlyConfigured as error:
        raise Failure(str(error)) from None


def require_tables(data: str | None) -> None:
    """Sets up for a subcommand that has nothing to do without a database."""
    folder = Path(data).expanduser() if data else data_folder()
    if folder.is_dir() or not data:
        set_up_django(data)
        with _opening_the_database():
            live = database.live_file()
            if live.exists() if live else database.is_set_up():
                return
        if live is None:
            raise Failure(f"there are no tables in {database.whereabouts()}. Check DATABASE_URL.")
    raise Failure(f"there is no database in {folder}. Name the server's folder with --data.")


@contextmanager
def errors_as_failure(attempt: str) -> Iterator[None]:
    try:
        yield
    except database.Unfit as unfit:
        raise Failure(f"{attempt}: {unfit}") from None
    except database.FAULTS as error:
        raise Failure(f"{attempt}: {database.cause_of(error)}.") from None


@contextmanager
def _opening_the_database() -> Iterator[None]:
    if db_errors.fault_of_file() == db_errors.IS_EMPTIED:
        raise DatabaseDamaged(db_errors.IS_EMPTIED)
    with errors_as_failure(f"cannot open the database in {database.whereabouts()}"):
        try:
            yield
        except (DatabaseError, sqlite3.Error) as error:
            if how := db_errors.damage_behind(error.__cause__ or error):
                cause = database.cause_of(error)
                raise DatabaseDamaged(f"{how.removesuffix('.')} ({cause}).") from None
            raise


def migrate() -> bool:
    """Returns whether the database is a new one."""
    with _opening_the_database():
        is_new = not database.is_set_up()
        for saved in database.bring_up_to_date():
            print(f"This release changes the database. It is saved as it was in {saved}")
    return is_new
