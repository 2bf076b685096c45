"""What the site needs of Daphne and Twisted beyond ASGI. It fails at start if a part is gone."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Collection
from io import BytesIO
from socket import socket
from typing import Any

from daphne import http_protocol
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.core.exceptions import ImproperlyConfigured
from twisted.internet.abstract import FileDescriptor
from twisted.web.http import HTTPChannel

Send = Callable[[dict[str, Any]], Awaitable[None]]

#: What a channel remembers of the request line until the body has arrived.
_REQUEST_LINE = ("_command", "_path", "_version")


def check() -> None:
    """Most of these parts are set on instances, so look for them in the code that uses them."""
    needed = [
        (HTTPChannel, "allContentReceived", {*_REQUEST_LINE}),
        (HTTPChannel, "requestDone", {"persistent"}),
        (http_protocol.HTTPFactory, "buildProtocol", {"WebRequest"}),
        (FileDescriptor, "doWrite", {"dataBuffer", "offset", "_tempDataLen"}),
        (Server, "create_application", {"Queue", "get", "partial", "handle_reply"}),
        (Server, "run", {"endpoints", "http_factory", "ready_callable"}),
        (WebSocketProtocol, "sendMessage", {"maxMessagePayloadSize"}),
        (asyncio.Queue, "qsize", {"_queue"}),
    ]
    for owner, method, names in needed:
        used = getattr(owner, method).__code__.co_names if hasattr(owner, method) else ()
        if gone := names.difference(used):
            raise ImproperlyConfigured(
                f"{owner.__module__}.{owner.__name__} has no {', '.join(sorted(gone))}. "
                "Install the versions in Caro's requirements.txt."
            )


class _BoundedRequest(http_protocol.WebRequest):
    """Twisted stores and parses a whole body before the application hears of the request.

    This hands over one that is too large at once, with its length alone, and drops the rest.
    """

    most_bytes: int
    content: Any

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, parsePOSTFormSubmission=False)
        self._received = 0
        self._handed_over = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length and length > self.most_bytes:
            self._too_large(length)

    def handleContentChunk(self, data: bytes) -> None:
        if self._received > self.most_bytes:
            return
        self._received += len(data)
        if self._received > self.most_bytes:
            self._too_large(self._received)
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self._handed_over:
            self._handed_over = True
            super().requestReceived(*request_line)

    def _too_large(self, length: int) -> None:
        self._received = length
        self.content.close()
        self.content = BytesIO()
        self.requestHeaders.setRawHeaders(b"Content-Length", [b"%d" % length])
        for invitation in (b"Expect", b"Upgrade"):
            self.requestHeaders.removeHeader(invitation)
        # An HTTP/2 stream is answered when it ends.
        if isinstance(self.channel, HTTPChannel):
            # Or the rest of the body would be read as the next request.
            self.channel.persistent = False
            self.requestReceived(*(getattr(self.channel, name) for name in _REQUEST_LINE))


def limit_bodies(most_bytes: int) -> None:
    """Holds however Daphne was started, since it looks the class up for each connection."""
    _BoundedRequest.most_bytes = most_bytes
    http_protocol.WebRequest = _BoundedRequest


def on_start_and_stop(start: Callable[[], None], stop: Callable[[], Awaitable[None]]) -> None:
    """Daphne sends no lifespan events. Under another server its reactor never turns."""
    reactor: Any = sys.modules.get("twisted.internet.reactor")
    stopping: list[asyncio.Future[None]] = []

    def started() -> None:
        # Daphne's own shutdown trigger cancels every consumer at once, so get in ahead of it.
        stop_now = reactor.stop

        def stop_gently() -> None:
            reactor.stop = stop_now
            stopping.append(asyncio.ensure_future(stop()))
            stopping[0].add_done_callback(lambda _: reactor.running and stop_now())

        reactor.stop = stop_gently
        start()

    if reactor:
        reactor.callLater(0, started)


def listen_on(server: Server, listeners: list[socket]) -> None:
    """In place of the server's endpoints, which would take each open socket for IPv4."""

    def adopt() -> None:
        reactor: Any = sys.modules["twisted.internet.reactor"]
        for listener in listeners:
            with listener:
                reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)

    server.endpoints, server.ready_callable = [], adopt


def transport_behind(send: Any) -> Any:
    # Daphne's `send` is a partial of its protocol, and uvicorn's is a method of its own.
    protocol = send.args[0] if hasattr(send, "args") else getattr(send, "__self__", None)
    return getattr(protocol, "transport", None)


def at_any_size(send: Send) -> Send:
    """Daphne's limit on a message is meant for those that arrive, but refuses outgoing ones too."""
    protocol: Any = send.args[0] if hasattr(send, "args") else None
    if not (most := getattr(protocol, "maxMessagePayloadSize", 0)):
        return send

    async def send_whole(message: dict[str, Any]) -> None:
        # Daphne's `send` never yields, so nothing arrives while the limit is off.
        protocol.maxMessagePayloadSize = 0
        try:
            await send(message)
        finally:
            protocol.maxMessagePayloadSize = most

    return send_whole


def abort_if_behind(transport: Any, most_bytes: int) -> bool:
    """Whether it held more unsent bytes than that. It may be Twisted's or asyncio's."""
    if hasattr(transport, "_tempDataLen"):
        backlog = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        abort = transport.abortConnection
    elif hasattr(transport, "get_write_buffer_size"):
        backlog, abort = transport.get_write_buffer_size(), transport.abort
    else:
        return False
    if backlog > most_bytes:
        abort()
    return backlog > most_bytes


def unread_messages(receive: Any) -> Collection[dict[str, Any]]:
    """A live view of what Daphne has queued, which it does without limit. Others stop reading."""
    return getattr(getattr(receive, "__self__", None), "_queue", ())
