"""This process's sockets by room. Changes reach them in order, players first."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from games.referee.judging.snapshot import Occupant, RoomSnapshot
from games.referee.store import cache
from games.rules import Event
from games.runtime import background
from games.runtime.fan_out import in_turns

#: A reload can overtake the news of the same change, which has the events. It waits this long.
HEAL_DELAY_SECONDS = 0.15


class Update:
    """A snapshot on its way to a room's sockets."""

    __slots__ = ("events", "frames", "room", "seats", "shared")

    def __init__(self, room: RoomSnapshot, events: Sequence[Event] = ()) -> None:
        self.room, self.events = room, events
        #: By user.
        self.seats: dict[int | None, int] = {
            held.user: seat for seat, held in enumerate(room.seats) if held.user
        }
        #: Viewers keep here what others can reuse: whole frames, and by language their parts.
        self.frames: dict[object, str] = {}
        self.shared: dict[str, Any] = {}


class Subscriber(Protocol):
    """A socket's `Viewer`, from `games/live/viewers.py`."""

    user_id: int | None

    async def catch_up(self, update: Update) -> None: ...


@dataclass(slots=True)
class OpenRoom:
    viewers: set[Subscriber] = field(default_factory=set)
    waiting: deque[Update] = field(default_factory=deque)
    seats: tuple[Occupant, ...] = ()
    seq: int = 0
    revision: int = 0


#: A socket's viewer is added and removed by `games/live/attendance.py`.
open_rooms: dict[str, OpenRoom] = {}
#: Rooms whose sockets changed since they were last recorded, with the users who closed one.
unrecorded: dict[str, set[int]] = {}


def group_of(room_id: str) -> str:
    return f"room.{room_id}"


def broadcast(room: RoomSnapshot, events: Sequence[Event] | None) -> None:
    """`events` is None for a room that was only loaded, which is sent only if it is news."""
    open_room = open_rooms.get(room.id)
    if open_room is None:
        return
    if open_room.seats != room.seats:
        # A socket that was watching may now be a player's.
        open_room.seats = room.seats
        unrecorded.setdefault(room.id, set())
    if events is not None:
        _enqueue(open_room, room, events)
    elif room.seq > open_room.seq:
        asyncio.get_running_loop().call_later(HEAL_DELAY_SECONDS, _enqueue, open_room, room, ())
    elif room.attendance.revision > open_room.revision:
        _enqueue(open_room, cache.peek(room.id) or room, ())


def _enqueue(open_room: OpenRoom, room: RoomSnapshot, events: Sequence[Event]) -> None:
    open_room.seq = max(open_room.seq, room.seq)
    open_room.revision = max(open_room.revision, room.attendance.revision)
    open_room.waiting.append(Update(room, events))
    if len(open_room.waiting) == 1:
        background.spawn(_deliver_waiting(open_room))


async def _deliver_waiting(open_room: OpenRoom) -> None:
    try:
        while open_room.waiting:
            update, viewers = open_room.waiting[0], open_room.viewers
            spectators = [viewer for viewer in viewers if viewer.user_id not in update.seats]
            for player in [viewer for viewer in viewers if viewer.user_id in update.seats]:
                await player.catch_up(update)
            if spectators:
                async for group in in_turns(spectators):
                    for spectator in group:
                        await spectator.catch_up(update)
            open_room.waiting.popleft()
    finally:
        open_room.waiting.clear()
