"""`companion demo`."""

import argparse
import os
import tempfile

from companion.cli import greeting, serve
from companion.cli.startup import Failure, Subcommands, migrate
from sessions.services.addresses import own_origin

# Visitors are handed the demo seats' tokens. These must not replace a device's real one.
COOKIE = "companion_demo"


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "demo",
        help="serve a table in mid-play, to look around",
        description="Without --data, the table lives in a temporary folder until the demo stops.",
    )
    serve.add_server_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    os.environ["COMPANION_COOKIE"] = COOKIE
    serve.stop_cleanly_on_signals()
    with tempfile.TemporaryDirectory(
        prefix="companion-demo-", ignore_cleanup_errors=True
    ) as folder:
        if not options.data:
            options.data = folder
            os.environ.update(DATABASE_URL="", REDIS_URL="")
        with serve.claimed_folder(options.data) as is_ours:
            if not is_ours:
                raise Failure("a server is running on that folder. Its host’s page opens the demo.")
            _serve(options)


def _serve(options: argparse.Namespace) -> None:
    listener, server = serve.prepare(options)
    migrate()

    # These need Django, which has only now been set up.
    from companion.cli import demo_page
    from playbooks.demo import lay_table

    demo_page.open_to(lay_table())
    config = serve.configure()
    greeting.print_addresses(server, demo_page.PATH)
    greeting.print_whereabouts()
    greeting.open_browser(own_origin(server.host, server.port) + demo_page.PATH, options.browser)
    serve.serve(listener, config)
