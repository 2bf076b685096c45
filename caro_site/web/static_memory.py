"""A first visit asks for several files, and Django takes milliseconds over each."""

import asyncio
from contextlib import suppress
from typing import Any

from django.conf import settings

from caro_site.serving.lifecycle import Application, Receive, Send

#: Past this everything is forgotten, so made-up headers cannot fill the memory.
MOST_BYTES = 32 * 2**20
_BYTES_PER_ENTRY = 4096
#: The first to ask for a file may be a slow reader, so the others wait no longer than this.
PATIENCE_SECONDS = 2


def _key(scope: dict[str, Any]) -> tuple[str | bytes, ...] | None:
    """All that the answer depends on, for a plain request for a whole static file."""
    if settings.DEBUG or scope["method"] != "GET":
        return None
    if not scope["path"].startswith(settings.STATIC_URL):
        return None
    headers = scope["headers"]
    if any(name == b"range" or name.startswith(b"if-") for name, _ in headers):
        return None
    chosen = (name + value for name, value in headers if name in (b"host", b"accept-encoding"))
    return scope.get("scheme", "http"), scope["path"], *chosen


class StaticFromMemory:
    """Repeats the application's first answer for each file. A file's address names its version."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._answers: dict[object, tuple[dict[str, Any], bytes]] = {}
        self._size = 0
        self._being_read: dict[object, asyncio.Event] = {}

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if (key := _key(scope)) is None:
            await self._application(scope, receive, send)
            return
        # Or a crowd on a site that has just started would all go through Django at once.
        if key not in self._answers and (read := self._being_read.get(key)):
            with suppress(TimeoutError):
                await asyncio.wait_for(read.wait(), PATIENCE_SECONDS)
        if answer := self._answers.get(key):
            await send(dict(answer[0]))
            await send({"type": "http.response.body", "body": answer[1]})
            return
        read = self._being_read.setdefault(key, asyncio.Event())
        try:
            await self._application(scope, receive, self._remembering(key, send))
        finally:
            self._being_read.pop(key, None)
            read.set()

    def _remembering(self, key: tuple[str | bytes, ...], send: Send) -> Send:
        messages: list[dict[str, Any]] = []

        async def remember(message: dict[str, Any]) -> None:
            messages.append(dict(message))
            start, *parts = messages
            if start["status"] == 200 and parts and not message.get("more_body"):
                self._keep(key, start, b"".join(part.get("body", b"") for part in parts))
            await send(message)

        return remember

    def _keep(self, key: tuple[str | bytes, ...], start: dict[str, Any], body: bytes) -> None:
        size = len(body) + sum(map(len, key)) + _BYTES_PER_ENTRY
        if self._size + size > MOST_BYTES:
            self._answers.clear()
            self._size = 0
        self._answers[key] = start, body
        self._size += size
