"""Carries news between processes over the Redis channel layer.

News is addressed to a group, such as a room. The layer publishes one message at a time, so all
that is waiting goes as one message, and each process takes the news of the groups that it has
joined. Nothing waits on Redis, and lost news is tolerated: listeners also check the database.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic, TypeVar

import msgspec
from channels.layers import get_channel_layer

from games.runtime import background
from games.runtime.processes import PROCESS_ID

Id = TypeVar("Id")

EVERY_PROCESS = "news"
MAX_UNSENT = 10_000
MAX_PER_MESSAGE = 500
RETRY_SECONDS = 0.5
#: By then the listeners have found the change in the database.
SEND_SECONDS = 5

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self) -> None:
        self.handlers: dict[str, Callable[[bytes], Awaitable[None]]] = {}
        self._layer: Any = None
        self._channel = ""
        self._groups: set[str] = set()
        self._unsent: deque[tuple[str, str, bytes]] = deque(maxlen=MAX_UNSENT)
        self._to_send = asyncio.Event()

    @property
    def is_on(self) -> bool:
        return self._layer is not None

    def start(self) -> None:
        self._layer = get_channel_layer()
        if self.is_on:
            background.repeat(self._keep_receiving, RETRY_SECONDS)
            background.repeat(self._keep_sending, RETRY_SECONDS)

    def join(self, group: str) -> bool:
        """Whether news of this group may have been missed until now."""
        is_new = group not in self._groups
        self._groups.add(group)
        return is_new and self.is_on

    def leave(self, group: str) -> None:
        self._groups.discard(group)

    def publish(self, group: str, kind: str, body: bytes) -> None:
        if self.is_on:
            self._unsent.append((group, kind, body))
            self._to_send.set()

    async def _keep_sending(self) -> None:
        while True:
            while count := min(len(self._unsent), MAX_PER_MESSAGE):
                news = [self._unsent.popleft() for _ in range(count)]
                message = {"type": "news", "process": PROCESS_ID, "news": news}
                async with asyncio.timeout(SEND_SECONDS):
                    await self._layer.group_send(EVERY_PROCESS, message)
            self._to_send.clear()
            await self._to_send.wait()

    async def _keep_receiving(self) -> None:
        self._channel = self._channel or await self._layer.new_channel()
        await self._layer.group_add(EVERY_PROCESS, self._channel)
        while True:
            # Never cancel this call: the layer would delete the channel.
            message = await self._layer.receive(self._channel)
            for group, kind, body in message["news"] if message["process"] != PROCESS_ID else ():
                if group in self._groups and kind in self.handlers:
                    try:
                        await self.handlers[kind](body)
                    except Exception:
                        logger.exception("News of type %s was dropped", kind)


relay = Relay()


class Bulletin(Generic[Id]):
    """Tells every process, this one included, the ids of things that have changed."""

    def __init__(self, name: str, hear: Callable[[list[Id]], Awaitable[None]]) -> None:
        self._name, self._hear = name, hear
        relay.handlers[name] = lambda body: hear(msgspec.json.decode(body))
        relay.join(name)

    def send(self, ids: Iterable[Id]) -> None:
        """From any thread, after the commit. Ids must be JSON numbers, strings or null."""
        background.from_any_thread(self._send, list(ids))

    async def _send(self, ids: list[Id]) -> None:
        relay.publish(self._name, self._name, msgspec.json.encode(ids))
        await self._hear(ids)
