"""Starts the background work under any ASGI server, before the first request where it can."""

import sys
from collections.abc import Awaitable, Callable
from typing import Any

from games.live import service as games_service
from games.referee import background
from lobby.live import service as lobby_service

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


class WithBackgroundWork:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._started = False
        # Daphne sends no lifespan events, but its reactor runs this once the loop turns.
        if reactor := sys.modules.get("twisted.internet.reactor"):
            reactor.callLater(0, self._start)

    def _start(self) -> None:
        if not self._started:
            self._started = True
            games_service.start()
            lobby_service.start()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        self._start()
        if scope["type"] != "lifespan":
            await self._application(scope, receive, send)
            return
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        background.cancel_all()
        await send({"type": "lifespan.shutdown.complete"})
