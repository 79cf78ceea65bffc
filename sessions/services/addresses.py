"""The addresses at which other devices may reach this server, and which one invitations use."""

import ipaddress
import os
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from sessions.engine.messages import msg
from sessions.engine.refusals import NotFound
from sessions.services import adapters

# Set by `companion serve`, and inherited by its workers.
LISTENING_VARIABLE = "COMPANION_LISTENING_ON"
EVERY_INTERFACE = ("", "0.0.0.0", "::")
HOME_ENDINGS = (".local", ".lan", ".home.arpa", ".localhost")
# In place of an adapter's name.
PUBLIC = "public"


@dataclass(frozen=True)
class Address:
    origin: str
    adapter: str = ""

    @property
    def is_public(self) -> bool:
        return self.adapter == PUBLIC

    @property
    def is_loopback(self) -> bool:
        ip = _ip(urlsplit(self.origin).hostname or "")
        return ip is not None and (ip.is_loopback or ip.is_unspecified)


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        return None


def is_at_home(host: str) -> bool:
    """An address or name that means something only on a local network. It has no port."""
    if ip := _ip(host.strip("[]")):
        return not ip.is_global
    return bool(host) and ("." not in host or host.endswith(HOME_ENDINGS))


def is_home_origin(origin: str) -> bool:
    """Such an origin is served on plain HTTP, beside the public address."""
    try:
        parts = urlsplit(origin)
    except ValueError:
        return False
    host, public_host = parts.hostname or "", urlsplit(settings.PUBLIC_URL).hostname
    return parts.scheme == "http" and is_at_home(host) and host != public_host


def own_origin(listening_on: str, port: int) -> str:
    """For a browser on this machine. Its cookies for `localhost` outlast any change of network."""
    host = "localhost" if listening_on in EVERY_INTERFACE else listening_on
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def origins_for_phones(origin: str) -> tuple[str, ...]:
    """Where to send a phone from a page that was opened at `origin`, the likeliest first."""
    # A laptop can change networks while it serves.
    period, listening_on = int(time.monotonic() / 30), os.environ.get(LISTENING_VARIABLE)
    return _origins(origin, listening_on, settings.PUBLIC_URL, period)


@lru_cache(maxsize=32)
def _origins(origin: str, listening_on: str | None, public: str, _period: int) -> tuple[str, ...]:
    return tuple(address.origin for address in reachable(origin, listening_on, public))


def to_choose_from(origin: str) -> list[Address]:
    return reachable(origin, os.environ.get(LISTENING_VARIABLE), settings.PUBLIC_URL)


def reachable(origin: str, listening_on: str | None, public_url: str) -> list[Address]:
    """A server with a name of its own keeps its private addresses from those who use that name."""
    public = [Address(public_url, PUBLIC)] if public_url else []
    if public and not (public_url.startswith("https:") and is_home_origin(origin)):
        return public
    found = [it for it in _at_home(origin, listening_on) if not it.is_loopback] + public
    adapter, _, chosen = _choice().partition("\n")
    # Next week the same adapter may have another address.
    found.sort(key=lambda it: (it.origin != chosen, not adapter or it.adapter != adapter))
    return found or [Address(origin)]


def _at_home(origin: str, listening_on: str | None) -> list[Address]:
    """The address that works for this page comes first."""
    try:
        parts = urlsplit(origin)
        ip, port = _ip(parts.hostname or ""), f":{parts.port}" if parts.port else ""
    except ValueError:
        return [Address(origin)]
    if listening_on not in EVERY_INTERFACE or ip is None or not ip.is_private:
        return [Address(origin)]
    own = {f"{parts.scheme}://{it.address}{port}": it.name for it in adapters.likeliest_first()}
    return [Address(each, own.get(each, "")) for each in dict.fromkeys([origin, *own])]


def _choice_file() -> Path:
    return Path(settings.DATA_FOLDER) / "address"


def _choice() -> str:
    try:
        return _choice_file().read_text("utf-8", "replace")
    except OSError:
        return ""


def choose(chosen: str, page_origin: str) -> None:
    for address in to_choose_from(page_origin):
        if address.origin == chosen:
            _choice_file().write_text(f"{address.adapter}\n{address.origin}", "utf-8")
            _origins.cache_clear()
            return
    raise NotFound(msg("The server no longer has that address."))
