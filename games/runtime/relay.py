"""Carries news between processes over the Redis channel layer, on one channel a process.

Nothing waits on Redis for long, and lost news is tolerated: listeners also check the database.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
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


class Relay:
    def __init__(self) -> None:
        self.handlers: dict[str, Callable[[bytes], Awaitable[None]]] = {}
        self._layer: Any = None
        self._channel = ""
        self._wanted: set[str] = set()
        self._unsettled: dict[str, asyncio.Event] = {}
        self._unsent: deque[tuple[str, dict[str, Any]]] = deque(maxlen=MAX_UNSENT)
        self._to_settle, self._to_send = asyncio.Event(), asyncio.Event()

    @property
    def is_on(self) -> bool:
        return self._layer is not None

    def start(self) -> None:
        self._layer = get_channel_layer()
        if self.is_on:
            self._redis = Redis.from_url(
                settings.REDIS_URL, socket_timeout=SEND_SECONDS, socket_connect_timeout=SEND_SECONDS
            )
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
            self._unsent.append((group, {"type": kind, "process": PROCESS_ID, "body": body}))
            self._to_send.set()

    def _unsettle(self, group: str) -> None:
        if self.is_on:
            self._unsettled.setdefault(group, asyncio.Event())
            self._to_settle.set()

    async def _keep_subscribed(self) -> None:
        if not self._channel:
            self._channel = await self._layer.new_channel()
            background.repeat(self._keep_receiving, RETRY_SECONDS)
        while True:
            while self._unsettled:
                group = next(iter(self._unsettled))
                wanted = group in self._wanted
                change = self._layer.group_add if wanted else self._layer.group_discard
                await change(group, self._channel)
                if wanted == (group in self._wanted):
                    self._unsettled.pop(group).set()
            self._to_settle.clear()
            await self._to_settle.wait()

    async def _keep_sending(self) -> None:
        """Does what `group_send` does, but for all waiting news in one round trip."""
        while True:
            while self._unsent:
                pipeline = self._redis.pipeline(transaction=False)
                for _ in range(min(len(self._unsent), MAX_PER_TRIP)):
                    group, message = self._unsent.popleft()
                    name = self._layer._get_group_channel_name(group)
                    pipeline.publish(name, self._layer.serialize(message))
                await pipeline.execute()
            self._to_send.clear()
            await self._to_send.wait()

    async def _keep_receiving(self) -> None:
        while True:
            # Never cancel this call: the layer would delete the channel.
            message = await self._layer.receive(self._channel)
            if message["process"] != PROCESS_ID and message["type"] in self.handlers:
                try:
                    await self.handlers[message["type"]](message["body"])
                except Exception:
                    logger.exception("News of type %s was dropped", message["type"])


relay = Relay()
