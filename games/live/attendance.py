"""Writes down who has a socket to this process, shortly after that changes."""

from itertools import islice

from games.live import hub
from games.referee import arrivals
from games.referee.store import cache, presence
from games.runtime import database, processes
from games.runtime.site_time import clock

RECORD_SECONDS = 0.1
REPORT_SECONDS = 2
_ROOMS_PER_WRITE = 100


def _visitors(room_id: str, departed: set[int]) -> presence.Visitors:
    room = hub.open_rooms.get(room_id)
    users = [viewer.identity.user_id for viewer in room.viewers] if room else []
    return presence.Visitors({user for user in users if user}, departed, users.count(None))


async def record_changes() -> None:
    while room_ids := list(islice(hub.unrecorded, _ROOMS_PER_WRITE)):
        now = await clock.now()
        rooms = {key: _visitors(key, hub.unrecorded.pop(key)) for key in room_ids}
        try:
            await database.write(presence.record, rooms, now)
        except Exception:
            for room_id, visitors in rooms.items():
                hub.unrecorded.setdefault(room_id, set()).update(visitors.departed)
            raise
        await cache.reload_all(rooms, own=True)
        for room_id in rooms.keys() - hub.open_rooms.keys():
            cache.forget(room_id)
        if len(rooms) < _ROOMS_PER_WRITE:
            return


async def report_alive() -> None:
    now = await clock.now()
    if not await database.write(processes.report_alive, now):
        for room_id in hub.open_rooms:
            hub.unrecorded.setdefault(room_id, set())
    await cache.reload_all(await database.write(presence.bury_dead_processes, now), own=True)


async def stop_waiting_for_the_gone() -> None:
    """A finished room has no stored deadline, but its rematch may await only someone who left."""
    for room_id in hub.open_rooms:
        if (table := cache.peek(room_id)) and table.status == "finished":
            arrivals.notice_presence(table)
