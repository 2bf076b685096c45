"""What the site needs of Daphne and Twisted beyond ASGI. It fails at start if a part is gone."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Collection
from io import BytesIO
from socket import socket
from typing import Any

from daphne import http_protocol
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from django.core.exceptions import ImproperlyConfigured
from twisted.internet import asyncioreactor
from twisted.internet.abstract import FileDescriptor
from twisted.web.http import HTTPChannel

from games.runtime import websocket_frames

#: What a channel remembers of the request line until the body has arrived.
_REQUEST_LINE = ("_command", "_path", "_version")
_TIMEOUTS_AT_ONCE, _TIMEOUTS_PAUSE_SECONDS, _TIMEOUTS_ROUND_SECONDS = 200, 0.1, 2


def check() -> None:
    """Most of these parts are set on instances, so look for them in the code that uses them."""
    needed = [
        (HTTPChannel, "allContentReceived", {*_REQUEST_LINE}),
        (HTTPChannel, "requestDone", {"persistent"}),
        (http_protocol.HTTPFactory, "buildProtocol", {"WebRequest"}),
        (FileDescriptor, "doWrite", {"dataBuffer", "offset", "_tempDataLen"}),
        (Server, "create_application", {"Queue", "get", "partial", "handle_reply"}),
        (Server, "run", {"endpoints", "http_factory", "ready_callable", "timeout_checker"}),
        (Server, "application_checker", {"connections", "application_checker"}),
        (Server, "timeout_checker", {"connections", "check_timeouts"}),
        (WebSocketProtocol, "handle_reply", {"serverSend"}),
        (WebSocketProtocol, "processData", {"data", "current_frame", "inside_message"}),
        (WebSocketProtocol, "onFrameEnd", {"autoPingTimeoutCall"}),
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


class _QuickSocket(WebSocketProtocol):
    """Takes a short cut for ordinary frames, on which Autobahn and Twisted spend a third of a move.

    Daphne's limit on a message's size is meant for those that arrive, so none that is sent has it.
    """

    # Daphne's own do the same in Python, twice for each frame that is sent.
    __hash__, __eq__ = object.__hash__, object.__eq__

    def dataReceived(self, data: bytes) -> None:
        # Autobahn has to see what continues a message, or may stand in for a pong.
        is_busy = self.state != self.STATE_OPEN or self.data or self.autoPingTimeoutCall
        if is_busy or self.current_frame or self.inside_message:
            super().dataReceived(data)
        elif payload := websocket_frames.read_short_text(data):
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        if self.state == self.STATE_OPEN:
            _write_at_once(self.transport, websocket_frames.whole_message(content))
        else:
            super().serverSend(content, binary)


def _write_at_once(transport: Any, data: bytes) -> None:
    """Twisted would first have the event loop watch the socket, and afterwards stop watching."""
    is_plain = isinstance(transport, FileDescriptor) and transport.connected
    if is_plain and not (transport.dataBuffer or transport._tempDataLen):
        sent = transport.writeSomeData(data)
        # If it is an error, Twisted meets it again and closes the connection.
        data = data[sent:] if isinstance(sent, int) else data
    if data:
        transport.write(data)


def shorten_sockets() -> None:
    WebSocketFactory.protocol = _QuickSocket
    # Twisted sets up a context for its own log at each read, and Daphne discards that log.
    asyncioreactor.callWithLogger = lambda _source, handle, *arguments: handle(*arguments)


def _has_ended(details: dict[str, Any]) -> bool:
    application = details.get("application_instance")
    return "disconnected" in details or (application is not None and application.done())


def lighten_rounds() -> None:
    """Every second or two Daphne goes through all its connections, while every game waits."""
    tidy_up, unchecked = Server.application_checker, list[Any]()

    def tidy_up_ended(server: Server) -> None:
        everyone = server.connections
        ended = {protocol: each for protocol, each in everyone.items() if _has_ended(each)}
        server.connections = dict(ended)
        try:
            tidy_up(server)
        finally:
            for protocol in ended.keys() - server.connections.keys():
                del everyone[protocol]
            server.connections = everyone

    def check_some_timeouts(server: Server) -> None:
        unchecked[:] = unchecked or server.connections
        for _ in range(min(len(unchecked), _TIMEOUTS_AT_ONCE)):
            if (protocol := unchecked.pop()) in server.connections:
                protocol.check_timeouts()
        pause = _TIMEOUTS_PAUSE_SECONDS if unchecked else _TIMEOUTS_ROUND_SECONDS
        asyncio.get_running_loop().call_later(pause, check_some_timeouts, server)

    Server.application_checker, Server.timeout_checker = tidy_up_ended, check_some_timeouts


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


def stop_from_another_thread() -> bool:
    """Whether Daphne was running."""
    reactor: Any = sys.modules.get("twisted.internet.reactor")
    if is_running := bool(reactor and reactor.running):
        reactor.callFromThread(reactor.stop)
    return is_running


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


def unsent_bytes(transport: Any) -> int:
    """The transport may be Twisted's or asyncio's. For any other it is 0."""
    if hasattr(transport, "_tempDataLen"):
        return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
    return transport.get_write_buffer_size() if hasattr(transport, "get_write_buffer_size") else 0


def abort_if_behind(transport: Any, most_bytes: int) -> bool:
    """Whether it held more unsent bytes than that."""
    if is_behind := unsent_bytes(transport) > most_bytes:
        (getattr(transport, "abortConnection", None) or transport.abort)()
    return is_behind


def unread_messages(receive: Any) -> Collection[dict[str, Any]]:
    """A live view of what Daphne has queued, which it does without limit. Others stop reading."""
    return getattr(getattr(receive, "__self__", None), "_queue", ())
