"""Sends to one socket, and drops a reader who falls far behind.

ASGI has no way to ask about a backlog, so this looks at the server's own transport.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from games.runtime.daphne_internals import abort_if_behind, transport_behind

MAX_BACKLOG = 1024 * 1024
_CHECK_EVERY = 64 * 1024


class TooSlow(Exception):
    pass


class BoundedSender:
    __slots__ = ("_send", "_transport", "_unchecked")

    def __init__(self, send: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._send, self._transport, self._unchecked = send, transport_behind(send), 0
        if hasattr(self._transport, "set_write_buffer_limits"):
            # Or uvicorn would make the whole room wait for this reader.
            self._transport.set_write_buffer_limits(4 * MAX_BACKLOG)

    async def send(self, frame: str | bytes) -> None:
        kind = "text" if isinstance(frame, str) else "bytes"
        await self._send({"type": "websocket.send", kind: frame})
        self._unchecked += len(frame)
        if self._unchecked > _CHECK_EVERY:
            self._unchecked = 0
            if abort_if_behind(self._transport, MAX_BACKLOG):
                raise TooSlow
