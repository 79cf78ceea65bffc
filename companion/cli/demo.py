"""`companion demo`."""

from companion.cli.startup import Subcommands


def add_to(subcommands: Subcommands) -> None:
    pass
