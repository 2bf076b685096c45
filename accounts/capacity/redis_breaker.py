"""Leaves a Redis that has failed alone for a while, so that only one caller waits to find out."""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from limits.errors import StorageError
from redis import RedisError

T = TypeVar("T")

TIMEOUT_SECONDS = 0.5
PAUSE_SECONDS = 5
CONNECTION_OPTIONS: dict[str, Any] = {
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS,
}


class CircuitBreaker:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._paused_until: float | None = None
        self._lock = threading.Lock()

    def _may_try(self) -> bool:
        with self._lock:
            if self._paused_until is None:
                return True
            if self._now() < self._paused_until:
                return False
            # The others stay away until this caller has had an answer.
            self._paused_until = self._now() + PAUSE_SECONDS
            return True

    def call(self, on_redis: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if not self._may_try():
            return otherwise()
        try:
            answer = on_redis()
        except (RedisError, StorageError):
            self._paused_until = self._now() + PAUSE_SECONDS
            return otherwise()
        self._paused_until = None
        return answer


#: One for the cache and the rate limits, which use the same Redis.
breaker = CircuitBreaker()
