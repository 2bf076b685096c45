"""New sockets queue to be identified, and players go ahead of a crowd in the lobby."""

import asyncio
from collections.abc import Callable

from accounts.capacity.admission import Places, Ticket
from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity
from games.runtime import database

#: Far more than there are threads, since each hand-over waits for a turn of a busy event loop.
PLACES = 100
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
        return await database.read_for_handshake(identify)
    finally:
        ticket.end()
