"""`companion demo`."""

import argparse
import os
import signal
import sys
import tempfile

from companion.cli import serve
from companion.cli.startup import Subcommands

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
    # Leaving by an exception lets the folder be removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with tempfile.TemporaryDirectory(
        prefix="companion-demo-", ignore_cleanup_errors=True
    ) as folder:
        if not options.data:
            options.data = folder
            os.environ.update(DATABASE_URL="", REDIS_URL="")
        listener = serve.prepare(options)

        # These need Django, which has only now been set up.
        from companion.cli import demo_page
        from playbooks.demo import lay_table

        demo_page.open_to(lay_table())
        serve.serve(listener, options, demo_page.PATH)
