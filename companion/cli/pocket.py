"""`companion pocket`."""

import argparse
from pathlib import Path

from companion.cli.startup import Failure, Subcommands
from companion.pocket.site import writing
from companion.pocket.site.contents import Contents
from companion.pocket.site.packages import Unobtainable


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "pocket", help="write the pocket edition, a static site that needs no server"
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new folder, or an earlier site")
    parser.set_defaults(run=write_site)


def write_site(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    try:
        _check(folder)
        site = writing.made_of(Contents())
        writing.write(site, folder)
    except Unobtainable as error:
        raise Failure(f"cannot make the pocket edition: {error}.") from None
    except OSError as error:
        raise Failure(f"cannot write to {error.filename or folder}: {error.strerror}.") from None
    print(f"The pocket edition is in {folder}. Put that folder on any HTTPS host.")
    print(f"A phone downloads {site.download_bytes / 1e6:.1f} MB, once.")


def _check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Failure(f"{folder} is a file. Name a folder.")
    # Hidden files may be a repository's, from which the site is published.
    if any(folder.glob("[!.]*")) and not writing.is_a_site(folder):
        raise Failure(f"{folder} holds other files. Name a new or an empty folder.")
