from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.core.management.base import BaseCommand

from companion.cli.serve import UVICORN_OPTIONS
from sessions.paths import ROOT


class Command(BaseCommand):
    help = "Starts a development server that speaks WebSocket too, and restarts on every edit."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="a port, or address:port")
        parser.add_argument("--noreload", action="store_true", help="do not restart on edits")

    def handle(self, *args: Any, **options: Any) -> None:
        self.check_migrations()
        host, _, port = options["addrport"].rpartition(":")
        settings: dict[str, Any] = {**UVICORN_OPTIONS, "log_level": "info"}
        if not options["noreload"]:
            settings.update(
                reload=True,
                reload_dirs=[str(ROOT)],
                reload_includes=["*.html", "*.css", "*.js", "*.svg", "*.json"],
                reload_excludes=[str(path) for path in ROOT.glob(".*") if path.is_dir()],
            )
        uvicorn.run(
            "companion.asgi:application", host=host or "127.0.0.1", port=int(port), **settings
        )
