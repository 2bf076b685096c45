"""The cache in which allauth counts sign-in attempts."""

from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_here = LocMemCache("while-redis-is-down", {})


def _or_here(method: str) -> Any:
    def call(self: RedisCache, *arguments: Any, **options: Any) -> Any:
        try:
            return getattr(RedisCache, method)(self, *arguments, **options)
        except RedisError:
            return getattr(_here, method)(*arguments, **options)

    return call


class RedisOrMemoryCache(RedisCache):
    """While Redis is down each process counts for itself, so that people can still sign in."""

    add, get, set, delete = map(_or_here, ("add", "get", "set", "delete"))
