"""Makes libraries' warnings name the setting that an operator can change, and drops the noise."""

import asyncio
import logging
import math

import redis
from django.conf import settings


class WrongOrigin(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if "Origin checking failed" in message or "Referer checking failed" in message:
            record.msg = "%s. If that is this site, set CARO_PUBLIC_URL to it (it is %s)."
            record.args = (message, settings.CARO_PUBLIC_URL or "not set")
        return True


class DroppedRead(logging.Filter):
    """When a hang-up cancels a view, asgiref may leave that cancellation unread in a future."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        is_unread = record.getMessage().startswith("Future exception was never retrieved")
        return not (is_unread and isinstance(error, asyncio.CancelledError))


class RedisDown(logging.Filter):
    """One line a minute, where the relay would log a long traceback every second."""

    QUIET_SECONDS = 60
    _said_at = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, redis.ConnectionError | redis.TimeoutError):
            return True
        if abs(record.created - self._said_at) < self.QUIET_SECONDS:
            return False
        self._said_at = record.created
        record.msg = "Cannot reach REDIS_URL: %s Games go on without it until it answers."
        record.args, record.exc_info = (error,), None
        return True
