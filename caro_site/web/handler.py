"""Django's handler, arranged so that a request seldom changes thread.

Each change waits for a turn of the event loop, and as Django arranges it a page makes a dozen.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, async_to_sync, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest
from servestatic.middleware import ServeStaticMiddleware

MOST_IDLE_THREADS = 8


class PageHandler(ASGIHandler):
    """Runs the middleware and the view in one call, on a thread that is kept for later requests."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._idle: list[ThreadPoolExecutor] = []

    async def get_response_async(self, request: HttpRequest) -> Any:
        return await sync_to_async(self.get_response)(request)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "caro-request")
        is_reusable = False
        try:
            async with ThreadSensitiveContext(executor=thread):
                await super().__call__(scope, receive, send)
            is_reusable = len(self._idle) < MOST_IDLE_THREADS
        finally:
            if is_reusable:
                self._idle.append(thread)
            else:
                thread.shutdown(wait=False)


class StaticFiles:
    """ServeStatic's middleware is async, and would take every page back to the event loop."""

    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        self._page = get_response
        self._files = ServeStaticMiddleware(sync_to_async(get_response))

    def __call__(self, request: HttpRequest) -> Any:
        is_static = request.path.startswith(settings.STATIC_URL)
        return (async_to_sync(self._files) if is_static else self._page)(request)
