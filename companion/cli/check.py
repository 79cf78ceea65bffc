"""`companion check`."""

import argparse
import tempfile
from pathlib import Path

from companion.cli.startup import Failure, Subcommands, set_up_django
from sessions import files
from sessions.engine.refusals import Refusal


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "check", help="check a playbook, a cat, an export, or a list of plays"
    )
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    # The games register their kinds of file as Django starts. No real data folder is touched.
    with tempfile.TemporaryDirectory() as scratch:
        set_up_django(scratch)
        try:
            with options.file.open("rb") as file:
                content = file.read(files.most_bytes() + 1)
            print(*_report(content, options.file.suffix.lower()), sep="\n")
        except OSError as error:
            raise Failure(f"cannot read {options.file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise Failure(f"{options.file}: {refusal.message}") from None


def _report(content: bytes, suffix: str) -> list[str]:
    from sessions.files.plays import reading  # It needs Django to have started.
    from sessions.files.plays.found import Reading

    if suffix not in (".csv", ".tsv") and not reading.is_a_list_of_plays(content):
        return [f"Sound. It is {files.check(content)}."]
    found = reading.plays_in(reading.opened(content), Reading())
    heading = f"Sound. It is a list of plays: {reading.summary(found)}."
    return [heading, *found.notes, *reading.totals(found)]
