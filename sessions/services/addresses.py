"""The addresses at which other devices may reach this machine."""

import ipaddress
import os
import time
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

# Set by `companion serve`, and inherited by its workers.
LISTENING_VARIABLE = "COMPANION_LISTENING_ON"
EVERY_INTERFACE = ("", "0.0.0.0", "::")
# Containers, virtual machines and tunnels have addresses that a phone at the table cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def addresses_for_phones(listening_on: str = "") -> list[str]:
    """The likeliest first. Found from the interfaces alone: nothing is sent."""
    if listening_on not in EVERY_INTERFACE:
        return [f"[{listening_on}]" if ":" in listening_on else listening_on]
    ranked = []
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if isinstance(found.ip, str):
                address = ipaddress.ip_address(found.ip)
                if not address.is_loopback and not address.is_link_local:
                    virtual = adapter.nice_name.lower().startswith(VIRTUAL)
                    ranked.append((virtual, not found.ip.startswith("192.168."), found.ip))
    return [address for *_, address in sorted(ranked)] or ["localhost"]


def origins_for_phones(origin: str) -> tuple[str, ...]:
    """Where to send a phone from a page that was opened at `origin`, the likeliest first.

    A host who opened `localhost` must not hand that on. A server with a name of its own keeps its
    private addresses to itself.
    """
    if settings.PUBLIC_URL:
        return (settings.PUBLIC_URL,)
    # A laptop can change networks while it serves.
    return _origins(origin, os.environ.get(LISTENING_VARIABLE), int(time.monotonic() / 30))


@lru_cache(maxsize=32)
def _origins(origin: str, listening_on: str | None, _period: int) -> tuple[str, ...]:
    try:
        parts = urlsplit(origin)
        address = ipaddress.ip_address((parts.hostname or "").replace("localhost", "127.0.0.1"))
        port = f":{parts.port}" if parts.port else ""
    except ValueError:
        return (origin,)
    if listening_on not in EVERY_INTERFACE or not address.is_private:
        return (origin,)
    own = [f"{parts.scheme}://{name}{port}" for name in addresses_for_phones()]
    is_this_machine = address.is_loopback or address.is_unspecified
    return tuple(dict.fromkeys(own if is_this_machine else [origin, *own]))
