"""What the site needs of Daphne and Twisted beyond ASGI. It fails at start if a part is gone."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from io import BytesIO
from socket import socket
from typing import Any

from daphne import http_protocol
from django.core.exceptions import ImproperlyConfigured
from twisted.web.http import HTTPChannel

#: What a channel remembers of the request line until the body has arrived.
_REQUEST_LINE = ("_command", "_path", "_version")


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
    used = {
        *HTTPChannel.allContentReceived.__code__.co_names,
        *http_protocol.HTTPFactory.buildProtocol.__code__.co_names,
    }
    if gone := {*_REQUEST_LINE, "WebRequest"} - used:
        raise ImproperlyConfigured(
            f"This Daphne or Twisted has no {', '.join(sorted(gone))}. "
            "Install the versions in Caro's requirements.txt."
        )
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


def listen_on(server: Any, listeners: list[socket]) -> None:
    """In place of the server's endpoints, which would take each open socket for IPv4."""

    def adopt() -> None:
        reactor: Any = sys.modules["twisted.internet.reactor"]
        for listener in listeners:
            with listener:
                reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)

    server.endpoints, server.ready_callable = [], adopt
