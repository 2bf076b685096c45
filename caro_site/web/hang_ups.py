"""Lets a request that changes something finish when its sender hangs up.

Django would cancel it at whatever it awaits, even between a move's commit and the telling of it.
"""

import asyncio
from contextlib import suppress
from contextvars import Context
from typing import Any

from caro_site.serving.lifecycle import Application, Receive, Send

#: Daphne complains of an application that outlives its connection by 10 s, and cancels it.
GRACE_SECONDS = 8
#: Nobody is left to read the answer to these, and dropping them helps a busy site recover.
_READS = ("GET", "HEAD")


class FinishAfterHangUp:
    """Holds the news back from the end of the request until the start of the response."""

    def __init__(self, application: Application, grace: float = GRACE_SECONDS) -> None:
        self._application = application
        self._grace = grace
        #: The event loop keeps only weak references to its tasks.
        self._running: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        """Only Django may cancel a view, since it then waits for the view's thread and tidies up.

        Cancelled by the server, it would never return that thread's connection to the pool.
        """
        # Django leaves a variable for each URL pattern in the context that first reads them.
        # Inherited, they would all be copied at each of a request's changes of thread.
        request = asyncio.create_task(self._serve(scope, receive, send), context=Context())
        self._running.add(request)
        request.add_done_callback(self._running.discard)
        try:
            await asyncio.shield(request)
        except asyncio.CancelledError:
            # A server that is stopping cancels once and waits, and the thread needs its loop.
            await asyncio.wait([request])
            raise

    async def _serve(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["method"] in _READS:
            await self._application(scope, receive, send)
            return
        asked, answered = False, asyncio.Event()

        async def receive_patiently() -> dict[str, Any]:
            nonlocal asked
            message = await receive()
            if message["type"] == "http.request":
                asked = not message.get("more_body")
            elif asked:
                # Not `wait_for`, which on Python 3.11 can swallow Django's cancelling of this call.
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._grace):
                        await answered.wait()
            return message

        async def send_and_note(message: dict[str, Any]) -> None:
            answered.set()
            await send(message)

        await self._application(scope, receive_patiently, send_and_note)
