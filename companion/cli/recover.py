"""`companion recover`."""

import argparse
from dataclasses import replace
from datetime import datetime

from django.conf import settings

from companion.cli import greeting
from companion.cli.startup import Failure, Subcommands, add_data_option, migrate, require_tables
from companion.hosting import running
from sessions.engine.cleaning import one_line
from sessions.engine.refusals import Refusal

TABLES_LISTED = 50
# Read on import, since loading Django's settings moves the whole process to UTC.
HOSTS_ZONE = datetime.now().astimezone().tzinfo


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("recover", help="get a one-use link to a lost host's seat")
    parser.add_argument("code", metavar="CODE", nargs="?", help="without it, lists the tables")
    parser.add_argument("--seat", type=int, help="another seat's number (default: the host's)")
    parser.add_argument("--port", type=int, help="the server's (default: the one it last used)")
    add_data_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    require_tables(options.data)
    migrate()
    if options.code is None:
        list_tables()
        return
    from sessions.services.seat_links import recovery_link  # Needs Django set up.

    try:
        seat, link = recovery_link(options.code, options.seat)
    except Refusal as refusal:
        raise Failure(refusal.message) from None
    server = running.recorded() or running.Listening("0.0.0.0", 8000)
    public_url = settings.PUBLIC_URL or server.public_url
    server = replace(server, port=options.port or server.port)
    origin = public_url or greeting.addresses_of(server)[0].origin
    print(f"This link moves {seat.name}'s seat to the device that uses it, once, within an hour:")
    print(f"\n    {origin}{link.path}\n")
    greeting.print_qr_code(origin + link.path)


def list_tables() -> None:
    from sessions.models import Table  # Needs Django set up.

    tables = Table.objects.for_listing().latest_first()[:TABLES_LISTED]
    for table in tables:
        seats = ", ".join(
            f"{seat.number} {one_line(seat.name)}{' (host)' if seat.pk == table.host_id else ''}"
            for seat in table.seats.all()
            if seat.is_player
        )
        day = table.played_at.astimezone(HOSTS_ZONE).date()
        print(f"{table.code}  {day}  {table.game}  {seats}")
    print("Run this again with a table's code." if tables else "There are no tables yet.")
