"""Sends to one socket, and drops a reader who falls far behind.

ASGI has no way to ask about a backlog, so this looks at the server's own transport.
"""

from collections.abc import Awaitable, Callable
from typing import Any

MAX_BACKLOG = 1024 * 1024
_CHECK_EVERY = 64 * 1024


class TooSlow(Exception):
    pass


def _transport_behind(send: Any) -> Any:
    # Daphne's `send` is a partial of its protocol, and uvicorn's is a method of its own.
    protocol = send.args[0] if hasattr(send, "args") else getattr(send, "__self__", None)
    return getattr(protocol, "transport", None)


class BoundedSender:
    __slots__ = ("_send", "_transport", "_unchecked")

    def __init__(self, send: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._send, self._transport, self._unchecked = send, _transport_behind(send), 0
        if hasattr(self._transport, "set_write_buffer_limits"):
            # Or uvicorn would make the whole room wait for this reader.
            self._transport.set_write_buffer_limits(4 * MAX_BACKLOG)

    async def send(self, frame: str | bytes) -> None:
        kind = "text" if isinstance(frame, str) else "bytes"
        await self._send({"type": "websocket.send", kind: frame})
        self._unchecked += len(frame)
        if self._unchecked > _CHECK_EVERY:
            self._unchecked = 0
            self._drop_if_behind()

    def _drop_if_behind(self) -> None:
        transport = self._transport
        if hasattr(transport, "_tempDataLen"):
            backlog = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
            abort = transport.abortConnection
        elif hasattr(transport, "get_write_buffer_size"):
            backlog, abort = transport.get_write_buffer_size(), transport.abort
        else:
            return
        if backlog > MAX_BACKLOG:
            abort()
            raise TooSlow
