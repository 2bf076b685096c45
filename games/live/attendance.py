"""Sockets entering and leaving rooms. Who is there is written down shortly after it changes."""

from itertools import islice

from games.live.viewers import Viewer
from games.referee import announcing, commands, hub, wakeups
from games.referee.store import cache, presence
from games.runtime import database
from games.runtime.relay import relay
from games.runtime.site_time import clock

RECORD_SECONDS = 0.1
CHECK_SECONDS = 2
_ROOMS_PER_WRITE = 100


async def enter(room_id: str, viewer: Viewer) -> None:
    """Subscribe, then fetch, so that no change falls between the two."""
    hub.open_rooms.setdefault(room_id, hub.OpenRoom()).viewers.add(viewer)
    hub.unrecorded.setdefault(room_id, set())
    missed_news = relay.join(hub.group_of(room_id))
    await commands.reconnect(room_id, viewer.user_id)
    await viewer.show((not missed_news and cache.peek(room_id)) or await commands.load(room_id))


def leave(room_id: str, viewer: Viewer) -> None:
    viewers = hub.open_rooms[room_id].viewers
    viewers.discard(viewer)
    departed = hub.unrecorded.setdefault(room_id, set())
    if viewer.user_id is not None:
        departed.add(viewer.user_id)
    if not viewers:
        del hub.open_rooms[room_id]
        relay.leave(hub.group_of(room_id))
        cache.forget(room_id)


def _visitors(room_id: str, departed: set[int]) -> presence.Visitors:
    room = hub.open_rooms.get(room_id)
    users = [viewer.user_id for viewer in room.viewers] if room else []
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
        await announcing.announce_revised(rooms)
        for room_id in rooms.keys() - hub.open_rooms.keys():
            cache.forget(room_id)
        if len(rooms) < _ROOMS_PER_WRITE:
            return


async def check_finished_rooms() -> None:
    """A finished room has no stored deadline, but its rematch may await only someone who left."""
    for room_id in hub.open_rooms:
        if (room := cache.peek(room_id)) and room.status == "finished":
            wakeups.check_presence(room)
