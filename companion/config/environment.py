"""The settings that a host gives as environment variables. A mistake stops the start."""

import ipaddress
import os
import re
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

# How many, in how many seconds. None is no limit.
Rate = tuple[int, int] | None

PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def _wrong(name: str, wanted: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} is “{text(name)}”, but should be {wanted}.")


def whole_number(name: str, default: int) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", value := text(name, str(default))):
        raise _wrong(name, f"a whole number above zero, such as {default}")
    return int(value)


def is_on(name: str) -> bool:
    if (value := text(name, "on").lower()) not in ("on", "off"):
        raise _wrong(name, "on or off")
    return value == "on"


def rate(name: str, default: str) -> Rate:
    value = text(name, default).lower()
    if value == "off":
        return None
    if not (found := re.fullmatch(rf"([1-9][0-9]{{0,8}}) */ *({'|'.join(PERIODS)})", value)):
        raise _wrong(name, "a number per second, minute, hour or day, such as 100/minute, or off")
    return int(found[1]), PERIODS[found[2]]


def origin(name: str) -> str:
    """Spelt as a browser spells its Origin header. Empty if it is not set."""
    if not (value := text(name).lower().rstrip("/")):
        return ""
    if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", value):
        raise _wrong(name, "an address with no path, such as https://cats.example.org")
    return value.removesuffix(":443" if value.startswith("https:") else ":80")


def networks(name: str, default: str) -> list[str]:
    try:
        parts = text(name, default).replace(",", " ").split()
        return [str(ipaddress.ip_network(part, strict=False)) for part in parts if part != "none"]
    except ValueError:
        raise _wrong(name, "addresses or networks, such as 127.0.0.1,10.0.0.0/8, or none") from None


def pocket_site(name: str) -> str:
    folder = Path(text(name)).expanduser().absolute()
    if text(name) and not (folder / "pocket.json").is_file():
        raise _wrong(name, "a folder that “companion pocket DIR” has written")
    return text(name) and str(folder)
