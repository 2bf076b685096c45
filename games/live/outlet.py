"""Sends to one socket, and drops a reader who falls far behind."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

MAX_BACKLOG = 1024 * 1024
MAX_WAIT_SECONDS = 0.25
_CHECK_EVERY = 64 * 1024


class TooSlow(Exception):
    pass


class Outlet:
    """Daphne buffers without limit, so its buffer is looked at. Other servers make us wait."""

    __slots__ = ("_consumer", "_send", "_transport", "_unchecked")

    def __init__(self, send: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._send, self._unchecked, self._consumer = send, 0, asyncio.current_task()
        # Daphne's `send` is a partial whose argument is the Twisted protocol.
        transport = getattr(getattr(send, "args", [None])[0], "transport", None)
        self._transport: Any = transport if hasattr(transport, "_tempDataLen") else None

    async def send(self, text: str) -> None:
        message = {"type": "websocket.send", "text": text}
        if (transport := self._transport) is None:
            return await self._send_or_give_up(message)
        await self._send(message)
        self._unchecked += len(text)
        if self._unchecked > _CHECK_EVERY:
            self._unchecked = 0
            if len(transport.dataBuffer) - transport.offset + transport._tempDataLen > MAX_BACKLOG:
                transport.abortConnection()
                raise TooSlow
        return None

    async def _send_or_give_up(self, message: dict[str, Any]) -> None:
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self._send(message)
        except TimeoutError:
            if self._consumer is not None:
                self._consumer.cancel()
            raise TooSlow from None
