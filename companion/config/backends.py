"""The settings for SQLite, or for the PostgreSQL and Redis that several processes share.

No message here repeats an address, since it may hold a password.
"""

import importlib.util
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

Settings = dict[str, Any]

REDIS_SECONDS = 1


def _require(variable: str, extra: str, *modules: str) -> None:
    if not all(map(importlib.util.find_spec, modules)):
        raise ImproperlyConfigured(
            f"{variable} needs the “{extra}” extra. In the companion’s folder, install as you did "
            f'before: pipx install --force ".[{extra}]", uv tool install --force ".[{extra}]", '
            f'or in a virtual environment pip install ".[{extra}]"'
        )


def sqlite(path: Path) -> Settings:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL syncs every commit, so an answered command outlives a power cut. On macOS, only
            # fullfsync empties the drive's own cache. Other systems ignore it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def postgres(url: str) -> Settings:
    _require("DATABASE_URL", "postgres", "psycopg", "dj_database_url")
    import dj_database_url

    with suppress(ValueError):
        found: Settings = dict(dj_database_url.parse(url))
        if found["ENGINE"] == "django.db.backends.postgresql" and found["NAME"]:
            options = {"connect_timeout": 5, **found.get("OPTIONS", {})}
            # Each thread keeps its connection, and checks it first, so it survives a restart.
            return found | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
    raise ImproperlyConfigured(
        "DATABASE_URL should be like postgres://USER:PASSWORD@HOST:5432/NAME, "
        "with any special character in the password percent-encoded."
    )


def channel_layers(redis_url: str) -> Settings:
    """A single process needs no channel layer."""
    if not redis_url:
        return {}
    _check_redis(redis_url)
    # The other Redis layer drops idle listeners.
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    config = {"hosts": [redis_url], "prefix": "companion"}
    return {"default": {"BACKEND": backend, "CONFIG": config}}


def cache(redis_url: str) -> Settings:
    if not redis_url:
        backend = "django.core.cache.backends.locmem.LocMemCache"
        return {"BACKEND": backend, "OPTIONS": {"MAX_ENTRIES": 100_000}}
    return {
        "BACKEND": "companion.config.rate_cache.RateCache",
        "LOCATION": [redis_url],
        "KEY_PREFIX": "companion",
        "OPTIONS": {"socket_connect_timeout": REDIS_SECONDS, "socket_timeout": REDIS_SECONDS},
    }


def _check_redis(url: str) -> None:
    _require("REDIS_URL", "redis", "channels_redis")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("redis", "rediss", "unix") and parts.port != 0:
            return
    raise ImproperlyConfigured("REDIS_URL should be like redis://HOST:6379.")
