"""Refuses a request that is too large as soon as that is known, whatever the ASGI server.

Django's own limit leaves files out, and applies only once the whole body has been stored.
"""

import asyncio
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from caro_site.serving.lifecycle import Application, Receive, Send
from caro_site.web import errors

#: Room for a file of 5 MB and the form around it.
MOST_BYTES = 5376 * 1024
#: Closing on a client that is still sending resets the connection, and it may lose the answer.
LINGER_SECONDS = 5
#: A key of the scope, on a request that has been stripped of its body.
_TOO_LARGE = "caro.too_large"


class _HungUp(Exception):
    pass


async def _read(scope: dict[str, Any], receive: Receive) -> bytes | None:
    """None if it is too large."""
    stated = dict(scope["headers"]).get(b"content-length", b"")
    if stated.isdigit() and int(stated) > MOST_BYTES:
        return None
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MOST_BYTES:
            return None
        if not message.get("more_body"):
            return bytes(body)
    raise _HungUp


def _with_length(scope: dict[str, Any], length: int) -> dict[str, Any]:
    """Django takes a chunked form for an empty one."""
    framing = (b"content-length", b"transfer-encoding")
    others = [pair for pair in scope["headers"] if pair[0] not in framing]
    return scope | {"headers": [*others, (b"content-length", b"%d" % length)]}


def _replaying(body: bytes, then: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def receive() -> dict[str, Any]:
        return unread.pop() if unread else await then()

    return receive


class LimitBodies:
    """What it wraps gets each body whole, and so never waits for a slow sender."""

    def __init__(self, application: Application) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        try:
            body = await _read(scope, receive)
        except _HungUp:
            return
        if body is None:
            await self._refuse(scope, receive, send)
        else:
            scope = _with_length(scope, len(body)) if body else scope
            await self._application(scope, _replaying(body, receive), send)

    async def _refuse(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        """Django writes the answer, so that it is the site's page in the visitor's language."""

        async def send_and_stay_open(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                await send(message | {"headers": [*message["headers"], (b"connection", b"close")]})
            else:
                await send(message | {"more_body": True})

        stripped = _with_length(scope, 0) | {_TOO_LARGE: True}
        silence = asyncio.Queue[dict[str, Any]]().get
        await self._application(stripped, _replaying(b"", silence), send_and_stay_open)
        with suppress(TimeoutError):
            async with asyncio.timeout(LINGER_SECONDS):
                while (await receive())["type"] != "http.disconnect":
                    pass
        await send({"type": "http.response.body"})


class ShowTooLarge(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return errors.too_large(request) if _TOO_LARGE in getattr(request, "scope", ()) else None
