"""`companion check`."""

import argparse
import tempfile
from pathlib import Path

from companion.cli.startup import Failure, Subcommands, set_up_django
from sessions import files
from sessions.engine.refusals import Refusal


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("check", help="check a playbook, a cat or a table's export")
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    # The games register their kinds of file as Django starts. No real data folder is touched.
    with tempfile.TemporaryDirectory() as scratch:
        set_up_django(scratch)
        try:
            with options.file.open("rb") as file:
                print(f"Sound. It is {files.check(file.read(files.most_bytes() + 1))}.")
        except OSError as error:
            raise Failure(f"cannot read {options.file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise Failure(f"{options.file}: {refusal.message}") from None
