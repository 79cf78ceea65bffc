"""What a host sees on starting: the addresses, a QR code, and their browser."""

import argparse
import os
import sys
import threading
import webbrowser

import segno

from companion.hosting import database
from companion.hosting.running import Listening
from sessions.services.addresses import Address, own_origin, reachable


def add_browser_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--browser",
        action=argparse.BooleanOptionalAction,
        help="open the page (default: when started in a terminal on a desktop, or BROWSER is set)",
    )


def open_browser(address: str, wanted: bool | None, wait_seconds: float = 0) -> None:
    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    if wanted is None:
        wanted = bool(os.environ.get("BROWSER")) or (has_screen and sys.stdout.isatty())
    if wanted:
        # The call may not return until the browser is closed.
        opening = threading.Thread(target=webbrowser.open, args=[address], daemon=True)
        opening.start()
        opening.join(wait_seconds)


def addresses_of(server: Listening) -> list[Address]:
    return reachable(own_origin(server.host, server.port), server.host, server.public_url)


def print_qr_code(address: str) -> None:
    try:
        "█▀▄".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return  # Such a terminal still has the address.
    segno.make(address, micro=False).terminal(compact=True, border=2)


def print_addresses(server: Listening, path: str = "/") -> None:
    best, *others = addresses_of(server)
    if best.is_public and not others:
        where = f"on {server.host}, port {server.port}"
        print(f"Gray City Companion is ready {where}, for {best.origin}{path}")
        return
    print(f"Gray City Companion is ready. On each phone, open\n\n    {best.origin}{path}\n")
    print_qr_code(best.origin + path)
    if best.is_loopback:
        print("Only this machine can open that. For phones, join a network and leave out --host.")
    elif not best.is_public:
        print(
            "If a phone cannot open it: use the same Wi-Fi as this machine (not a guest network),\n"
            "turn off any VPN, and let Python through this machine's firewall on port "
            f"{server.port}."
        )
    if others:
        print(f"This machine is also at {', '.join(it.origin + path for it in others)}")


def print_hosts_link(server: Listening) -> str:
    from companion.hosting.page.access import link_at  # Needs Django set up.

    link = link_at(own_origin(server.host, server.port))
    print("\nYour own page, for every table, lost seats and backups. Keep its link secret:")
    print(f"\n    {link}\n")
    if server.public_url:
        print(f"From another machine it is {link_at(server.public_url)}")
    return link


def print_whereabouts() -> None:
    print(f"Tables are kept in {database.whereabouts()}. Ctrl+C stops the server.", flush=True)
