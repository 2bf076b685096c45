"""Tells each page of the rooms that need its user, other than the room that it shows.

The database is read each second, so a change on any process arrives without Redis. A player who
is only on their game's page costs one row of that query.
"""

import asyncio
from dataclasses import dataclass

from games.live.socket import JsonSocket
from games.referee.judging import reconnecting
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database
from games.runtime.site_time import clock
from lobby.inbox import reminders

POLL_SECONDS = 1
GREET_SECONDS = 0.1
_USERS_PER_QUERY = 500


@dataclass(slots=True)
class _Page:
    user_id: int
    room_id: str | None
    last_sent: list[reminders.Reminder] | None = None


_pages: dict[JsonSocket, _Page] = {}
_new: set[JsonSocket] = set()
_turn = asyncio.Lock()
#: The tables of the last poll, so that one which has not changed is not loaded again.
_known: dict[str, RoomSnapshot] = {}


def add(socket: JsonSocket, room_id: str | None) -> None:
    if user_id := socket.identity.user_id:
        _pages[socket] = _Page(user_id, room_id)
        _new.add(socket)


def remove(socket: JsonSocket) -> None:
    _pages.pop(socket, None)
    _new.discard(socket)


async def _send_changes(pages: dict[JsonSocket, _Page]) -> list[RoomSnapshot]:
    rooms: dict[int, set[str | None]] = {}
    for page in pages.values():
        rooms.setdefault(page.user_id, set()).add(page.room_id)
    shown = {(user, room) for user, (room, *more) in rooms.items() if room and not more}
    snapshots = await database.read(reminders.snapshots_of, rooms.keys(), shown, _known)
    now = await clock.now()
    for socket, page in pages.items():
        others = (
            reconnecting.with_clocks_waiting(snapshot, clock.last_outage)
            for snapshot in snapshots.get(page.user_id, ())
            if snapshot.id != page.room_id
        )
        if (due := reminders.most_urgent(others, page.user_id, now)) != page.last_sent:
            page.last_sent = due
            await socket.send_json({"type": "reminders", "reminders": due, "now": now})
    return [snapshot for own in snapshots.values() for snapshot in own]


async def _send_to(pages: list[tuple[JsonSocket, _Page]]) -> dict[str, RoomSnapshot]:
    rooms: list[RoomSnapshot] = []
    for start in range(0, len(pages), _USERS_PER_QUERY):
        rooms += await _send_changes(dict(pages[start : start + _USERS_PER_QUERY]))
    return {room.id: room for room in rooms}


async def greet() -> None:
    """A page that has just opened hears before its reader starts to use it."""
    if _new:
        async with _turn:
            pages = [(socket, _pages[socket]) for socket in _new]
            _new.clear()
            await _send_to(pages)


async def poll() -> None:
    async with _turn:
        rooms = await _send_to(list(_pages.items()))
        _known.clear()
        _known.update(rooms)
