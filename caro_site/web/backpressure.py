"""Requests queue for a few places, and past a bound are turned away."""

import asyncio
import re
from functools import cache
from pathlib import PurePath
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders

from accounts.capacity import admission
from accounts.capacity.admission import Places, Ticket
from caro_site.serving.lifecycle import Application, Receive, Send
from caro_site.web import too_busy

#: More would only share one interpreter with the games, and empty PostgreSQL's pool.
PLACES = 3
#: Apart from those, so that a move never waits for a page to be drawn.
PLACES_FOR_MOVES = 3
#: In each lane.
MOST_WAITING = 2000
#: Proxies commonly give up after 60 s.
PATIENCE_SECONDS = 30

_PLAYING = re.compile(r"/api/v1/rooms/[^/]+/(actions/|choices/|story/)?")
_ROOM_PAGE = re.compile(r"/rooms/[^/]+/")


@cache
def _never_queued() -> frozenset[str]:
    """Only static files that exist, since the page for a missing one reads the database."""
    files = (PurePath(path) for finder in finders.get_finders() for path, _ in finder.list([]))
    return frozenset({"/healthz", *(settings.STATIC_URL + file.as_posix() for file in files)})


def _claims_a_user(scope: dict[str, Any]) -> bool:
    """Unchecked, since a false claim gains only a turn in another lane."""
    cookie = f"{settings.SESSION_COOKIE_NAME}=".encode()
    return any(
        name == b"authorization" or (name == b"cookie" and cookie in value)
        for name, value in scope["headers"]
    )


def _lane_of(scope: dict[str, Any]) -> str:
    path = scope["path"]
    if path == "/metrics":
        return "metrics"
    if not _claims_a_user(scope):
        return "newcomers"
    if _PLAYING.fullmatch(path):
        return "moves"
    return "rooms" if _ROOM_PAGE.fullmatch(path) else "users"


class _Request:
    """Holds a place from the end of its body, which Django reads before it does anything."""

    def __init__(self, ticket: Ticket, patience: float, receive: Receive, send: Send) -> None:
        self._ticket, self._patience, self._receive, self._send = ticket, patience, receive, send
        self._hang_up: asyncio.Future[dict[str, Any]] | None = None
        self.waited_too_long = False

    async def receive(self) -> dict[str, Any]:
        message = await (self._hang_up or self._receive())
        is_whole = message["type"] == "http.request" and not message.get("more_body")
        if is_whole and not await self._is_admitted():
            return {"type": "http.disconnect"}
        return message

    async def _is_admitted(self) -> bool:
        admitted = self._ticket.admitted
        self._ticket.queue()
        if not admitted.done():
            self._hang_up = asyncio.ensure_future(self._receive())
            either: list[asyncio.Future[Any]] = [admitted, self._hang_up]
            await asyncio.wait(either, timeout=self._patience, return_when=asyncio.FIRST_COMPLETED)
            self.waited_too_long = not (admitted.done() or self._hang_up.done())
        return admitted.done()

    async def send(self, message: dict[str, Any]) -> None:
        if message.get("more_body"):
            # The rest goes at the reader's pace.
            await admission.leave()
        await self._send(message)

    def close(self) -> None:
        self._ticket.end()
        if self._hang_up:
            self._hang_up.cancel()


class QueuedRequests:
    def __init__(
        self,
        application: Application,
        places: Places | None = None,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        self._application, self._patience = application, patience
        self._places = places or Places(PLACES, MOST_WAITING)
        self._for_moves = Places(PLACES_FOR_MOVES, MOST_WAITING)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["path"] in _never_queued():
            await self._application(scope, receive, send)
            return
        lane = _lane_of(scope)
        places = self._for_moves if lane == "moves" else self._places
        if places.is_full(lane):
            await too_busy.answer(scope, send)
            return
        ticket = Ticket(places, lane)
        request = _Request(ticket, self._patience, receive, send)
        before = admission.current.set(ticket)
        try:
            await self._application(scope, request.receive, request.send)
        finally:
            request.close()
            admission.current.reset(before)
        if request.waited_too_long:
            await too_busy.answer(scope, send)
