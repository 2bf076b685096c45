"""Everything that follows once this process knows a new state of a room."""

from collections.abc import Collection, Sequence

import msgspec
from django.dispatch import Signal

from games.referee import hub, wakeups
from games.referee.judging.snapshot import MatchSnapshot, RoomSnapshot
from games.referee.store import batch_reads, cache
from games.rules import Event
from games.runtime.relay import relay

NEWS_KIND = "room"

#: For the apps above, such as metrics. Sent with `room`, on the event loop, by the process that
#: committed a change. A crash can lose it, so work that must follow belongs in a job.
change_committed = Signal()


class RoomNews(msgspec.Struct, array_like=True):
    """What other processes are told. `games.live.room_news` receives it."""

    room: str
    seq: int
    revision: int
    changed_at: int
    match: MatchSnapshot | None
    events: Sequence[Event] | None


def announce(room: RoomSnapshot, events: Sequence[Event]) -> None:
    """For a change that this process has just committed."""
    room = cache.put(room)
    hub.broadcast(room, events)
    _tell_other_processes(room, events)
    wakeups.start_bots(room)
    wakeups.check_presence(room)
    change_committed.send(None, room=room)


def announce_here(room: RoomSnapshot, events: Sequence[Event] | None = None) -> RoomSnapshot:
    """For a state that was loaded, or came from another process. It may be news to our sockets."""
    room = cache.put(room)
    hub.broadcast(room, events)
    wakeups.check_presence(room)
    return room


async def announce_revised(room_ids: Collection[str]) -> None:
    """For rooms whose `revision` this process has just raised."""
    async for room in batch_reads.load_all(room_ids):
        _tell_other_processes(announce_here(room), None)


async def reload(room_id: str) -> RoomSnapshot:
    """The room from the database, or a newer state if one was committed while it loaded."""
    room = announce_here(await batch_reads.load(room_id))
    return cache.peek(room_id) or room


def _tell_other_processes(room: RoomSnapshot, events: Sequence[Event] | None) -> None:
    if relay.is_on:
        revision = room.attendance.revision
        news = RoomNews(room.id, room.seq, revision, room.changed_at, room.match, events)
        relay.publish(hub.group_of(room.id), NEWS_KIND, msgspec.json.encode(news))
