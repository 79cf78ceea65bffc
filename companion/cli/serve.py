"""`companion serve`."""

import argparse
import errno
import os
import signal
import socket
import sys
import time
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from companion.cli import greeting
from companion.cli.startup import (
    DatabaseDamaged,
    Failure,
    Subcommands,
    add_data_option,
    make_data_folder,
    migrate,
    set_up_django,
)
from companion.config import environment
from companion.config.process import raise_open_file_limit
from companion.hosting import backup_files, database, running
from companion.hosting.running import Listening
from sessions.services.addresses import LISTENING_VARIABLE

APPLICATION = "companion.asgi:application"
MOST_WORKERS = 64
PORTS_TRIED = 20
# How long a second start waits for the first one, and for the browser.
START_SECONDS, BROWSER_SECONDS = 60, 5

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
    parser.add_argument(
        "--next-free-port", action="store_true", help="if the port is in use, try the next ones"
    )
    add_data_option(parser)
    greeting.add_browser_option(parser)


def run(options: argparse.Namespace) -> None:
    check_workers(options.workers)
    with claimed_folder(options.data) as is_ours:
        if not is_ours:
            open_the_running_one(options)
            return
        listener, server = prepare(options)
        advice = open_database()
        from companion.hosting import auto_backups  # Needs Django set up.

        config = configure(options.workers)
        greeting.print_addresses(server)
        link = greeting.print_hosts_link(server)
        if advice:
            print(advice)
        greeting.print_whereabouts()
        greeting.open_browser(link, options.browser)
        stop_cleanly_on_signals()
        with auto_backups.running() if settings.AUTO_BACKUPS else nullcontext():
            serve(listener, config)


def claimed_folder(data: str | None) -> AbstractContextManager[bool]:
    """Servers on PostgreSQL may share a folder."""
    make_data_folder(data)
    return nullcontext(True) if environment.text("DATABASE_URL") else running.claimed_folder()


def open_the_running_one(options: argparse.Namespace) -> None:
    deadline = time.monotonic() + START_SECONDS
    while (server := running.recorded()) is None:
        if time.monotonic() > deadline:
            raise Failure("another server has this data folder, but has not finished starting.")
        time.sleep(0.1)
    set_up_django(options.data)
    print(f"A server is already running on {database.whereabouts()}, so no second one starts.")
    greeting.print_addresses(server)
    greeting.open_browser(greeting.print_hosts_link(server), options.browser, BROWSER_SECONDS)


def check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise Failure(f"--workers goes from 1 to {MOST_WORKERS}.")
    missing = [name for name in ("DATABASE_URL", "REDIS_URL") if not environment.text(name)]
    if workers > 1 and missing:
        raise Failure(
            "several processes share PostgreSQL and Redis. "
            f"Set {' and '.join(missing)}, or leave out --workers."
        )


def prepare(options: argparse.Namespace) -> tuple[socket.socket, Listening]:
    raise_open_file_limit()
    listener = listen(options.host, options.port, PORTS_TRIED if options.next_free_port else 1)
    os.environ[LISTENING_VARIABLE] = options.host
    set_up_django(options.data)
    server = Listening(options.host, listener.getsockname()[1], settings.PUBLIC_URL)
    running.record(server)
    return listener, server


def listen(host: str, port: int, tries: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Failure(f"{port} is not a port. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for tried in range(port, min(port + tries, 65536)):
        try:
            return socket.create_server((host, tried), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Failure(f"cannot listen on {host}, port {tried}: {error.strerror}.") from None
    raise Failure(f"port {port} is already in use. Choose another with --port.")


def open_database() -> str:
    """Gives what the host must be told. A damaged one is served only for the host's page."""
    try:
        is_new = migrate()
    except DatabaseDamaged as damage:
        connection.close()
        if not (offer := _offer_of_a_backup()):
            raise
        return f"Nobody can play: {damage.how} {offer}"
    if not is_new:
        return ""
    news = f"There was no earlier play in {database.whereabouts()}, so the database is new."
    return f"{news} {_offer_of_a_backup()}".strip()


def _offer_of_a_backup() -> str:
    backup = backup_files.newest_good()
    return f"Your page offers the newest good backup, {backup.name}." if backup else ""


def stop_cleanly_on_signals() -> None:
    """Uvicorn raises its signal again once it has stopped, which would skip all cleaning up."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # Sent when the terminal's window is closed, unless `nohup` has it ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def configure(workers: int = 1) -> uvicorn.Config:
    config = uvicorn.Config(APPLICATION, workers=workers, **UVICORN_OPTIONS)
    if workers == 1:
        config.load()
    return config


def serve(listener: socket.socket, config: uvicorn.Config) -> None:
    connection.close()
    if config.workers == 1:
        uvicorn.Server(config).run([listener])
    else:  # It starts a new process in place of any that dies.
        Multiprocess(config, sockets=[listener]).run()
