"""Carries news between processes over Redis pub/sub, with a channel for each group.

Nothing waits on Redis for long, and lost news is tolerated: listeners also check the database.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.conf import settings
from msgspec import msgpack
from redis import RedisError
from redis.asyncio import Redis

from games.runtime import background
from games.runtime.processes import PROCESS_ID

MAX_UNSENT = 10_000
MAX_PER_TRIP = 500
JOIN_SECONDS = 0.5
RETRY_SECONDS = 0.5
#: By then the listeners have found the change in the database.
SEND_SECONDS = 5

logger = logging.getLogger(__name__)


def _channel(group: str) -> str:
    # Pub/sub ignores Redis's database numbers, so only the name keeps two sites apart.
    return f"{settings.CARO_SITE_KEY}:news:{group}"


class Relay:
    def __init__(self) -> None:
        self.handlers: dict[str, Callable[[bytes], Awaitable[None]]] = {}
        self.is_on = False
        self._wanted: set[str] = set()
        self._unsettled: dict[str, asyncio.Event] = {}
        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=MAX_UNSENT)
        self._to_settle, self._to_send = asyncio.Event(), asyncio.Event()

    def start(self) -> None:
        self.is_on = bool(settings.REDIS_URL)
        if self.is_on:
            self._redis = Redis.from_url(
                settings.REDIS_URL, socket_timeout=SEND_SECONDS, socket_connect_timeout=SEND_SECONDS
            )
            self._pubsub = self._redis.pubsub(ignore_subscribe_messages=True)
            background.repeat(self._keep_subscribed, RETRY_SECONDS)
            background.repeat(self._keep_sending, RETRY_SECONDS)

    def subscribe(self, group: str) -> None:
        if group not in self._wanted:
            self._wanted.add(group)
            self._unsettle(group)

    async def join(self, group: str) -> bool:
        """Subscribe, and wait a little for that to hold. False if there was no need to wait."""
        self.subscribe(group)
        if (settled := self._unsettled.get(group)) is None:
            return False
        with suppress(TimeoutError):
            await asyncio.wait_for(settled.wait(), JOIN_SECONDS)
        return True

    def leave(self, group: str) -> None:
        self._wanted.discard(group)
        self._unsettle(group)

    def publish(self, group: str, kind: str, body: bytes) -> None:
        if self.is_on:
            self._unsent.append((_channel(group), msgpack.encode((PROCESS_ID, kind, body))))
            self._to_send.set()

    def _unsettle(self, group: str) -> None:
        if self.is_on:
            self._unsettled.setdefault(group, asyncio.Event())
            self._to_settle.set()

    async def _keep_subscribed(self) -> None:
        if self._pubsub.connection is None:
            await self._pubsub.connect()
            background.repeat(self._keep_receiving, RETRY_SECONDS)
        while True:
            while self._unsettled:
                group = next(iter(self._unsettled))
                wanted = group in self._wanted
                change = self._pubsub.subscribe if wanted else self._pubsub.unsubscribe
                await change(_channel(group))
                if wanted == (group in self._wanted):
                    self._unsettled.pop(group).set()
            self._to_settle.clear()
            await self._to_settle.wait()

    async def _keep_sending(self) -> None:
        """Sends all waiting news in one round trip."""
        while True:
            while self._unsent:
                pipeline = self._redis.pipeline(transaction=False)
                for _ in range(min(len(self._unsent), MAX_PER_TRIP)):
                    pipeline.publish(*self._unsent.popleft())
                await pipeline.execute()
            self._to_send.clear()
            await self._to_send.wait()

    async def _keep_receiving(self) -> None:
        while True:
            try:
                # After a lost connection, redis-py connects and subscribes again by itself.
                if message := await self._pubsub.get_message(timeout=SEND_SECONDS):
                    process, kind, body = msgpack.decode(message["data"])
                    if process != PROCESS_ID and kind in self.handlers:
                        await self.handlers[kind](body)
            except Exception as error:
                logger.exception("News from another process was dropped")
                await asyncio.sleep(RETRY_SECONDS if isinstance(error, RedisError) else 0)


relay = Relay()
