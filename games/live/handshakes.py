"""New sockets queue to be identified, so that a crowd leaves games a thread to read on."""

import asyncio
from collections.abc import Callable

from accounts.admission import Places, Ticket
from accounts.identity import Identity
from accounts.refusals import Refusal
from games.referee import database

PLACES = 3
#: In each lane.
MOST_WAITING = 4000
#: Daphne drops a handshake after 5 s.
PATIENCE_SECONDS = 5

#: Not the requests' places: after a restart, players must not wait for pages to be drawn.
_places = Places(PLACES, MOST_WAITING)


async def identify_in_turn(path: str, identify: Callable[[], Identity]) -> Identity:
    ticket = Ticket(_places, "rooms" if path.startswith("/ws/rooms/") else "lobby")
    if _places.is_full(ticket.lane):
        raise Refusal.unavailable()
    try:
        ticket.queue()
        if not ticket.admitted.done():
            await asyncio.wait([ticket.admitted], timeout=PATIENCE_SECONDS)
        if not ticket.admitted.done():
            raise Refusal.unavailable()
        return await database.read(identify)
    finally:
        ticket.end()
