"""`companion backup` and `companion restore`."""

import argparse
import os
from pathlib import Path

from companion.cli.startup import (
    Failure,
    Subcommands,
    add_data_option,
    errors_as_failure,
    require_tables,
    set_up_django,
)
from companion.hosting import backups, database, restoring


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("backup", help="copy every table to one file, even in play")
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="a file or a folder (default: a dated file in the data folder's backups)",
    )
    add_data_option(parser)
    parser.set_defaults(run=back_up)

    parser = subcommands.add_parser("restore", help="put every table back as a backup has it")
    parser.add_argument("file", metavar="FILE", type=Path)
    add_data_option(parser)
    parser.set_defaults(run=restore)


def back_up(options: argparse.Namespace) -> None:
    require_tables(options.data)
    with errors_as_failure("cannot make the backup"):
        live, target = database.live_file(), Path(options.file or database.backups_folder())
        if options.file is None or target.is_dir():
            target = database.unused_name(target, "companion")
        elif options.file.endswith(("/", os.sep)):
            raise Failure(f"there is no folder {target}.")
        elif live and target.exists() and target.samefile(live):
            raise Failure(f"{target} is the database itself. Choose another name.")
        elif target.exists() and target.stat().st_size and not database.holds_tables(target):
            raise Failure(f"{target} exists, and is not an earlier backup. Choose another name.")
        elif (log := Path(f"{target}-wal")).exists() and log.stat().st_size:
            raise Failure(f"{target} is a server’s database, not a backup. Choose another name.")
        kept = backups.save(target)
    print(f"Saved every table in {target}")
    if kept:
        print(f"The earlier backup holds play that this one lacks, so it is kept as {kept}")


def restore(options: argparse.Namespace) -> None:
    if not options.file.is_file():
        raise Failure(f"there is no file {options.file}.")
    set_up_django(options.data)
    with errors_as_failure(f"cannot restore {options.file}"):
        saved = restoring.restore(options.file)
    print(f"Restored {options.file}. Open phones follow within seconds.")
    if saved:
        print(f"What it replaced is in {saved}")
