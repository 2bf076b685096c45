"""Loads rooms for the event loop, many to a query."""

import asyncio
from collections.abc import AsyncIterator, Collection
from itertools import islice

from games.models.rooms import ID_PATTERN
from games.referee.judging import refusals
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import loading
from games.runtime import background, database

_ROOMS_PER_QUERY = 200

_wanted: dict[str, list[asyncio.Future[RoomSnapshot | None]]] = {}
_loading = asyncio.Event()


async def load_all(room_ids: Collection[str]) -> AsyncIterator[RoomSnapshot]:
    waiting = iter(list(room_ids))
    while some := list(islice(waiting, _ROOMS_PER_QUERY)):
        for room in (await database.read(loading.snapshots, some)).values():
            yield room


async def load(room_id: str) -> RoomSnapshot:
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
    return room


async def _load_wanted() -> None:
    while _wanted:
        batch = {key: _wanted.pop(key) for key in list(islice(_wanted, _ROOMS_PER_QUERY))}
        found: dict[str, RoomSnapshot] | Exception
        try:
            found = await database.read(loading.snapshots, list(batch))
        except Exception as error:
            found = error
        for room_id, callers in batch.items():
            for caller in (caller for caller in callers if not caller.done()):
                if isinstance(found, Exception):
                    caller.set_exception(found)
                else:
                    caller.set_result(found.get(room_id))
    _loading.clear()
