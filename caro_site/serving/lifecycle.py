"""Starts and stops the background work under any ASGI server."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from caro_site.backups import nightly
from caro_site.serving import garbage, open_files, settings_news
from games.components import stored
from games.five.explorer import feeding
from games.live import service as games_service
from games.runtime import background, daphne_internals, database, job_runner
from games.runtime.worker_pool import bot_turns, pool
from lobby.live import service as lobby_service

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


class WithBackgroundWork:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._started = False
        self._games_known = asyncio.Event()
        open_files.raise_limit()
        daphne_internals.on_start_and_stop(self._start, self._stop)

    def _start(self) -> None:
        if not self._started:
            self._started = True
            garbage.start()
            # A move crosses threads a dozen times, and by default may wait 5 ms at each.
            sys.setswitchinterval(0.0003)
            games_service.start()
            lobby_service.start()
            job_runner.start()
            settings_news.start()
            nightly.start()
            feeding.start()
            background.spawn(bot_turns.warm_up())
            background.spawn(open_files.watch())
            background.repeat(self._refresh_components, stored.REFRESH_SECONDS)

    async def _stop(self) -> None:
        await games_service.stop()
        pool.stop_idle_workers()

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
        await self._stop()
        await send({"type": "lifespan.shutdown.complete"})
