"""Rate counts and presence, shared through Redis. While it is down, each process keeps its own."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

RETRY_SECONDS = 5

_own_counts = LocMemCache("while Redis is away", {"OPTIONS": {"MAX_ENTRIES": 100_000}})


class RateCache(RedisCache):
    _retry_at = 0.0

    def get(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(super().get, _own_counts.get, *arguments, **options)

    def add(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(super().add, _own_counts.add, *arguments, **options)

    def get_many(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(super().get_many, _own_counts.get_many, *arguments, **options)

    def set(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(super().set, _own_counts.set, *arguments, **options)

    def delete(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(super().delete, _own_counts.delete, *arguments, **options)

    def incr(self, *arguments: Any, **options: Any) -> Any:
        return self._shared_or_own(self._incr, _own_counts.incr, *arguments, **options)

    def _incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        count = super().incr(key, delta, version)
        # The key expired between Django's check and its increment, and now has no expiry.
        if count == delta:
            self.delete(key, version)
            raise ValueError(f"{key} has expired.")
        return count

    def _shared_or_own(
        self, shared: Callable[..., Any], own: Callable[..., Any], *arguments: Any, **options: Any
    ) -> Any:
        if time.monotonic() >= RateCache._retry_at:
            try:
                return shared(*arguments, **options)
            except RedisError:
                RateCache._retry_at = time.monotonic() + RETRY_SECONDS
        return own(*arguments, **options)
