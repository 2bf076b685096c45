"""The bound on concurrent work: a request runs only while it holds one of a few places.

`caro_site.web.backpressure` hands them out. Code that is about to wait for something slow gives
its request's place up, with `waiting` in a thread or `leave` on the event loop.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from asgiref.sync import sync_to_async
from django.db import connection

#: After this a holder is taken to be waiting for something, and its place goes to the next.
LEASE_SECONDS = 2
_RETURNING = "returning"
#: A thread goes on without a place after this, or a stopped event loop would strand it.
_RETURN_PATIENCE_SECONDS = 10


class Places:
    """Lanes take turns, so a crowd in one never stands before another. Not thread-safe."""

    def __init__(self, count: int, most_waiting: int, lease: float = LEASE_SECONDS) -> None:
        self._count, self._most_waiting, self._lease = count, most_waiting, lease
        self._holders: dict[Ticket, asyncio.TimerHandle] = {}
        #: In the order of their turns. None is empty.
        self._lanes: dict[str, deque[Ticket]] = {}

    def is_full(self, lane: str) -> bool:
        return len(self._lanes.get(lane, ())) >= self._most_waiting

    def add(self, ticket: "Ticket") -> None:
        self._lanes.setdefault(ticket.lane, deque()).append(ticket)
        self._hand_out()

    def remove(self, ticket: "Ticket") -> None:
        """From its place or its lane. Harmless to repeat."""
        if lease := self._holders.pop(ticket, None):
            lease.cancel()
            self._hand_out()
        elif ticket in (lane := self._lanes.get(ticket.lane, deque())):
            lane.remove(ticket)
            if not lane:
                del self._lanes[ticket.lane]

    def _hand_out(self) -> None:
        while self._lanes and len(self._holders) < self._count:
            lane = self._lanes.pop(name := next(iter(self._lanes)))
            ticket = lane.popleft()
            if lane:
                self._lanes[name] = lane
            self._holders[ticket] = ticket.loop.call_later(self._lease, self.remove, ticket)
            ticket.admitted.set_result(None)


class Ticket:
    """One request's claim to a place. Its methods are for the event loop."""

    def __init__(self, places: Places, lane: str) -> None:
        self._places, self.lane = places, lane
        self.loop = asyncio.get_running_loop()
        self.admitted: asyncio.Future[None] = self.loop.create_future()
        self.is_aside = self.is_over = False

    def queue(self) -> None:
        self._places.add(self)

    def step_aside(self) -> None:
        self._places.remove(self)

    async def come_back(self) -> None:
        if not self.is_over:
            self._places.remove(self)
            self.lane, self.admitted = _RETURNING, self.loop.create_future()
            self.queue()
            await asyncio.shield(self.admitted)

    def end(self) -> None:
        self.is_over = True
        self._places.remove(self)
        if not self.admitted.done():
            self.admitted.set_result(None)


current: ContextVar[Ticket | None] = ContextVar("ticket", default=None)


def return_connection() -> None:
    """PostgreSQL's pool has few to lend. The next query takes another."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


@contextmanager
def waiting() -> Iterator[None]:
    """Holds neither a place nor a connection inside, and then queues in a lane of its own.

    Does nothing outside a request, or in a transaction, whose locks the next in line may need.
    """
    ticket = current.get()
    if ticket is None or ticket.is_aside or connection.in_atomic_block:
        yield
        return
    return_connection()
    ticket.is_aside = True
    ticket.loop.call_soon_threadsafe(ticket.step_aside)
    try:
        yield
    finally:
        ticket.is_aside = False
        back = asyncio.run_coroutine_threadsafe(ticket.come_back(), ticket.loop)
        with suppress(TimeoutError):
            back.result(_RETURN_PATIENCE_SECONDS)


async def leave() -> None:
    """Gives up the place for good, and the connection, where little work follows the wait."""
    ticket = current.get()
    if ticket and not (ticket.is_aside or ticket.is_over):
        ticket.end()
        await sync_to_async(return_connection)()
