"""Getting Django and the data folder ready, for any subcommand."""

import argparse
import os
import tempfile
from typing import Any

import django
from django.core.management import call_command
from django.db import DatabaseError

from companion.data import FOLDER_VARIABLE, data_folder

Subcommands = Any


class Failure(Exception):
    """Something that the host can put right, told in one line."""


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", metavar="DIR", help=f"the folder that keeps the tables (default: {data_folder()})"
    )


def set_up_django(data: str | None) -> None:
    if data:
        os.environ[FOLDER_VARIABLE] = data
    folder = data_folder()
    os.environ["DJANGO_SETTINGS_MODULE"] = "companion.settings"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        django.setup(set_prefix=False)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(f"cannot write to {folder}: {cause}. Choose another with --data.") from None


def migrate() -> None:
    try:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        raise Failure(f"cannot open the database in {data_folder()}: {error}.") from None
