"""Starts the background work under any ASGI server, before the first request where it can."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from games.components import stored
from games.live import service as games_service
from games.referee import background, database
from lobby.live import service as lobby_service

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


class WithBackgroundWork:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._started = False
        self._games_known = asyncio.Event()
        # Daphne sends no lifespan events, but its reactor runs this once the loop turns.
        if reactor := sys.modules.get("twisted.internet.reactor"):
            reactor.callLater(0, self._start)

    def _start(self) -> None:
        if not self._started:
            self._started = True
            games_service.start()
            lobby_service.start()
            background.repeat(self._refresh_components, stored.REFRESH_SECONDS)

    async def _refresh_components(self) -> None:
        try:
            await database.read(stored.refresh)
        finally:
            self._games_known.set()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        self._start()
        if scope["type"] != "lifespan":
            # Or a player who reconnects at once would be told that a component's room is gone.
            await self._games_known.wait()
            await self._application(scope, receive, send)
            return
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        background.cancel_all()
        await send({"type": "lifespan.shutdown.complete"})
