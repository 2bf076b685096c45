"""This process's sockets by room. Changes reach them in order, players first."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from games.live.viewers import Update, Viewer
from games.referee import commands
from games.referee.judging.snapshot import Occupant, RoomSnapshot
from games.referee.store import cache
from games.rules import Event
from games.runtime import background
from games.runtime.fan_out import in_turns
from games.runtime.relay import relay

#: A reload can overtake the news of the same change, which has the events. It waits this long.
HEAL_DELAY_SECONDS = 0.15


@dataclass(slots=True)
class OpenRoom:
    viewers: set[Viewer] = field(default_factory=set)
    waiting: deque[tuple[RoomSnapshot, Sequence[Event]]] = field(default_factory=deque)
    seats: tuple[Occupant, ...] = ()
    seq: int = 0
    revision: int = 0


open_rooms: dict[str, OpenRoom] = {}
#: Rooms whose sockets changed since they were last recorded, with the users who closed one.
unrecorded: dict[str, set[int]] = {}


def group_of(room_id: str) -> str:
    return f"room.{room_id}"


async def enter(room_id: str, viewer: Viewer) -> None:
    """Subscribe, then fetch, so that no change falls between the two."""
    open_rooms.setdefault(room_id, OpenRoom()).viewers.add(viewer)
    unrecorded.setdefault(room_id, set())
    waited = await relay.join(group_of(room_id))
    await commands.reconnect(room_id, viewer.identity.user_id)
    await viewer.show((not waited and cache.peek(room_id)) or await commands.look(room_id))


def leave(room_id: str, viewer: Viewer) -> None:
    viewers = open_rooms[room_id].viewers
    viewers.discard(viewer)
    departed = unrecorded.setdefault(room_id, set())
    if viewer.identity.user_id is not None:
        departed.add(viewer.identity.user_id)
    if not viewers:
        del open_rooms[room_id]
        relay.leave(group_of(room_id))
        cache.forget(room_id)


def on_room_changed(room: RoomSnapshot, events: Sequence[Event] | None, **signal: Any) -> None:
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
    open_room.waiting.append((room, events))
    if len(open_room.waiting) == 1:
        background.spawn(_drain(open_room))


async def _drain(open_room: OpenRoom) -> None:
    try:
        while open_room.waiting:
            await _deliver(open_room, *open_room.waiting[0])
            open_room.waiting.popleft()
    finally:
        open_room.waiting.clear()


async def _deliver(open_room: OpenRoom, room: RoomSnapshot, events: Sequence[Event]) -> None:
    update = Update(room, events)
    spectators = [
        viewer for viewer in open_room.viewers if viewer.identity.user_id not in update.seats
    ]
    for player in [
        viewer for viewer in open_room.viewers if viewer.identity.user_id in update.seats
    ]:
        await player.catch_up(update)
    if spectators:
        async for group in in_turns(spectators):
            for spectator in group:
                await spectator.catch_up(update)
