"""The tables that this process saw last. Any of them may be stale, or dropped at any moment."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection, Sequence
from itertools import islice

from django.dispatch import Signal
from msgspec.structs import replace

from games.models.rooms import ID_PATTERN
from games.referee.judging import refusals
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import loading
from games.rules import Event
from games.runtime import background, database

MAX_ROOMS = 5000
_ROOMS_PER_QUERY = 200

#: Sent on the event loop, after the commit, with `table`, `events` (None if the table was only
#: reloaded) and `own`, which is whether this process made the change.
room_changed = Signal()

_rooms: OrderedDict[str, RoomSnapshot] = OrderedDict()
_wanted: dict[str, list[asyncio.Future[RoomSnapshot | None]]] = {}
_loading = asyncio.Event()


def peek(room_id: str) -> RoomSnapshot | None:
    return _rooms.get(room_id)


def forget(room_id: str) -> None:
    _rooms.pop(room_id, None)


def learn(
    room: RoomSnapshot, events: Sequence[Event] | None = None, *, own: bool = False
) -> RoomSnapshot:
    """Take in a committed table, tell whoever listens, and return the newest that is known."""
    known = _rooms.get(room.id)
    if known is not None and known.attendance.revision > room.attendance.revision:
        room = replace(room, attendance=known.attendance)
    newest = room
    if known is not None and known.seq > room.seq:
        newest = replace(known, attendance=room.attendance)
    _rooms[room.id] = newest
    _rooms.move_to_end(room.id)
    if len(_rooms) > MAX_ROOMS:
        _rooms.popitem(last=False)
    room_changed.send(None, room=room, events=events, own=own)
    return newest


async def reload_all(room_ids: Collection[str], *, own: bool = False) -> None:
    ids = list(room_ids)
    for start in range(0, len(ids), _ROOMS_PER_QUERY):
        found = await database.read(loading.snapshots, ids[start : start + _ROOMS_PER_QUERY])
        for room in found.values():
            learn(room, own=own)


async def _load_wanted() -> None:
    while _wanted:
        batch = {
            room_id: _wanted.pop(room_id) for room_id in list(islice(_wanted, _ROOMS_PER_QUERY))
        }
        try:
            found: dict[str, RoomSnapshot] | Exception = await database.read(
                loading.snapshots, list(batch)
            )
        except Exception as error:
            found = error
        for room_id, callers in batch.items():
            for caller in (caller for caller in callers if not caller.done()):
                if isinstance(found, Exception):
                    caller.set_exception(found)
                else:
                    caller.set_result(found.get(room_id))
    _loading.clear()


async def reload(room_id: str) -> RoomSnapshot:
    """Calls that arrive while a query runs share the next one, so a crowd costs few queries."""
    room = None
    if ID_PATTERN.fullmatch(room_id):
        loaded = asyncio.get_running_loop().create_future()
        _wanted.setdefault(room_id, []).append(loaded)
        if not _loading.is_set():
            _loading.set()
            background.spawn(_load_wanted())
        room = await loaded
    if room is None:
        raise refusals.no_such_room()
    return learn(room)
