"""Tells each page of the rooms that need its user, other than the room that it shows.

The database is read each second, so a change on any process arrives without Redis. A player who
is only on their game's page costs one row of that query.
"""

import asyncio
from dataclasses import dataclass

from games.live.socket import JsonSocket
from games.referee import database, reconnecting
from games.referee.site_time import clock
from games.referee.table import Table
from lobby import reminders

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
_known: dict[str, Table] = {}


def add(socket: JsonSocket, room_id: str | None) -> None:
    if user_id := socket.identity.user_id:
        _pages[socket] = _Page(user_id, room_id)
        _new.add(socket)


def remove(socket: JsonSocket) -> None:
    _pages.pop(socket, None)
    _new.discard(socket)


async def _send_changes(pages: dict[JsonSocket, _Page]) -> list[Table]:
    rooms: dict[int, set[str | None]] = {}
    for page in pages.values():
        rooms.setdefault(page.user_id, set()).add(page.room_id)
    shown = {(user, room) for user, (room, *more) in rooms.items() if room and not more}
    tables = await database.read(reminders.tables_of, rooms.keys(), shown, _known)
    now = await clock.now()
    for socket, page in pages.items():
        others = (
            reconnecting.with_clocks_waiting(table, clock.last_outage)
            for table in tables.get(page.user_id, ())
            if table.id != page.room_id
        )
        if (due := reminders.most_urgent(others, page.user_id, now)) != page.last_sent:
            page.last_sent = due
            await socket.send_json({"type": "reminders", "reminders": due, "now": now})
    return [table for own in tables.values() for table in own]


async def _send_to(pages: list[tuple[JsonSocket, _Page]]) -> dict[str, Table]:
    tables: list[Table] = []
    for start in range(0, len(pages), _USERS_PER_QUERY):
        tables += await _send_changes(dict(pages[start : start + _USERS_PER_QUERY]))
    return {table.id: table for table in tables}


async def greet() -> None:
    """A page that has just opened hears before its reader starts to use it."""
    if _new:
        async with _turn:
            pages = [(socket, _pages[socket]) for socket in _new]
            _new.clear()
            await _send_to(pages)


async def poll() -> None:
    async with _turn:
        tables = await _send_to(list(_pages.items()))
        _known.clear()
        _known.update(tables)
