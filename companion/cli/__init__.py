"""The `companion` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress

from companion.cli import backup, check, demo, pocket, recover, serve
from companion.cli.startup import Failure


def main(arguments: Sequence[str] | None = None) -> None:
    # A name or an apostrophe that the terminal cannot show is no reason to stop.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(
        prog="companion", description="A companion for Cats in the Gray City and four board games."
    )
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for subcommand in (serve, demo, backup, recover, check, pocket):
        subcommand.add_to(subcommands)
    options = parser.parse_args(arguments)
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except Failure as failure:
        sys.exit(f"companion: {failure}")
