"""`companion serve`."""

import argparse
import errno
import os
import socket
import sys
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from companion.cli.startup import Failure, Subcommands, add_data_option, migrate, set_up_django
from companion.config import environment
from companion.config.process import raise_open_file_limit
from companion.hosting import database
from sessions.services.addresses import LISTENING_VARIABLE, addresses_for_phones

APPLICATION = "companion.asgi:application"
MOST_WORKERS = 64

UVICORN_OPTIONS: dict[str, Any] = {
    "log_level": "warning",
    "access_log": False,
    "server_header": False,
    # `companion.middleware.body_limit` reads them, from the proxies that the settings trust.
    "proxy_headers": False,
    # Compression would double the memory that each socket needs.
    "ws_per_message_deflate": False,
    "ws_max_size": 1_000_000,
    "ws_ping_interval": 10,
    "ws_ping_timeout": 10,
    "timeout_graceful_shutdown": 3,
}


def add_to(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("serve", help="start the server")
    add_server_options(parser)
    parser.add_argument(
        "--workers",
        metavar="N",
        type=int,
        default=1,
        help="how many processes serve (default: 1). More need DATABASE_URL and REDIS_URL",
    )
    parser.set_defaults(run=run)


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
    parser.add_argument("--port", type=int, default=8000, help="the port (default: 8000)")
    add_data_option(parser)


def run(options: argparse.Namespace) -> None:
    check_workers(options.workers)
    listener = prepare(options)
    if options.workers == 1:
        serve(listener, options)
        return
    connection.close()
    config = uvicorn.Config(APPLICATION, workers=options.workers, **UVICORN_OPTIONS)
    greet(options.host, listener.getsockname()[1], "/")
    # It starts a new process in place of any that dies.
    Multiprocess(config, sockets=[listener]).run()


def check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise Failure(f"--workers goes from 1 to {MOST_WORKERS}.")
    missing = [name for name in ("DATABASE_URL", "REDIS_URL") if not environment.text(name)]
    if workers > 1 and missing:
        raise Failure(
            "several processes share PostgreSQL and Redis. "
            f"Set {' and '.join(missing)}, or leave out --workers."
        )


def prepare(options: argparse.Namespace) -> socket.socket:
    raise_open_file_limit()
    listener = listen(options.host, options.port)
    os.environ[LISTENING_VARIABLE] = options.host
    set_up_django(options.data)
    if migrate():
        print(f"There was no earlier play in {database.whereabouts()}, so the database is new.")
        if any(database.backups_folder().glob("*.sqlite3")):
            print(f"“companion restore FILE” puts back a backup from {database.backups_folder()}")
    return listener


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Failure(f"{port} is not a port. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {port} is already in use. Choose another with --port.") from None
        raise Failure(f"cannot listen on {host}, port {port}: {error.strerror}.") from None


def serve(listener: socket.socket, options: argparse.Namespace, path: str = "/") -> None:
    config = uvicorn.Config(APPLICATION, **UVICORN_OPTIONS)
    config.load()
    greet(options.host, listener.getsockname()[1], path)
    uvicorn.Server(config).run([listener])


def greet(host: str, port: int, path: str) -> None:
    if settings.PUBLIC_URL:
        print(
            f"Gray City Companion is ready on {host}, port {port}, for {settings.PUBLIC_URL}{path}"
        )
        print(f"Tables are kept in {database.whereabouts()}.", flush=True)
        return
    best, *others = (f"http://{name}:{port}{path}" for name in addresses_for_phones(host))
    print(f"Gray City Companion is ready. On each phone, open\n\n    {best}\n")
    with suppress(UnicodeEncodeError):  # A terminal without block characters still has the address.
        "█▀▄".encode(sys.stdout.encoding)
        segno.make(best, micro=False).terminal(compact=True, border=2)
    if best.startswith(("http://127.", "http://localhost", "http://[::1]")):
        print("Only this machine can open that. For phones, join a network and leave out --host.")
    else:
        print(
            "If a phone cannot open it: use the same Wi-Fi as this machine (not a guest network),"
        )
        print(f"turn off any VPN, and let Python through this machine's firewall on port {port}.")
    if others:
        print(f"This machine is also at {', '.join(others)}")
    print(f"Tables are kept in {database.whereabouts()}. Ctrl+C stops the server.")
    sys.stdout.flush()
