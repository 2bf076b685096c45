"""The cache, in which allauth counts sign-in attempts."""

import time
from functools import cache
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient

from accounts.capacity import redis_breaker

#: About 30 MB.
MAX_ENTRIES = 100_000
SWEEP_SECONDS = 60
MAX_MISSED_DELETES = 1000

_swept_at: dict[str, float] = {}


class MemoryCache(LocMemCache):
    """Makes room by dropping what has expired. Django's drops live counts, at 300 entries."""

    _cache: Any
    _expire_info: dict[str, float | None]

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, params | {"OPTIONS": {"MAX_ENTRIES": MAX_ENTRIES}})
        self._name = name

    def _set(self, *entry: Any) -> None:
        # Django holds the cache's lock here.
        now = time.time()
        if abs(now - _swept_at.get(self._name, 0)) >= SWEEP_SECONDS:
            _swept_at[self._name] = now
            for key in [key for key, end in self._expire_info.items() if end and end <= now]:
                del self._cache[key], self._expire_info[key]
        super()._set(*entry)  # type: ignore[misc]


_here = MemoryCache("while-redis-is-down", {})
#: Made up for when Redis is back, or a lock of allauth's that it took late would bar sign-ins.
_missed_deletes: set[tuple[str, int | None]] = set()


@cache
def _client_for(url: str) -> RedisCacheClient:
    """Django makes a cache for each request, and would connect afresh for each."""
    return RedisCacheClient([url], **redis_breaker.CONNECTION_OPTIONS)


def _or_here(method: str) -> Any:
    def call(self: "RedisOrMemoryCache", *arguments: Any, **options: Any) -> Any:
        def on_redis() -> Any:
            self.catch_up()
            return getattr(RedisCache, method)(self, *arguments, **options)

        return redis_breaker.breaker.call(
            on_redis, lambda: getattr(_here, method)(*arguments, **options)
        )

    return call


class RedisOrMemoryCache(RedisCache):
    """While Redis is down each process counts for itself, so that people can still sign in."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._cache = _client_for(server)

    add, get, set = map(_or_here, ("add", "get", "set"))

    def delete(self, key: str, version: int | None = None) -> bool:
        def here() -> bool:
            if len(_missed_deletes) < MAX_MISSED_DELETES:
                _missed_deletes.add((key, version))
            return _here.delete(key, version)

        return redis_breaker.breaker.call(lambda: RedisCache.delete(self, key, version), here)

    def catch_up(self) -> None:
        for missed in _missed_deletes.copy():
            RedisCache.delete(self, *missed)
            _missed_deletes.discard(missed)
