"""This process's sockets by room. Changes reach them in order, players first."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from games.live.crowds import in_turns
from games.live.relay import relay
from games.live.viewers import Update, Viewer
from games.referee import background, cache, commands
from games.referee.table import Occupant, Table
from games.rules import Event

#: A reload can overtake the news of the same change, which has the events. It waits this long.
HEAL_DELAY_SECONDS = 0.15


@dataclass(slots=True)
class OpenRoom:
    viewers: set[Viewer] = field(default_factory=set)
    waiting: deque[tuple[Table, Sequence[Event]]] = field(default_factory=deque)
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


def on_table_changed(table: Table, events: Sequence[Event] | None, **signal: Any) -> None:
    room = open_rooms.get(table.id)
    if room is None:
        return
    if room.seats != table.seats:
        # A socket that was watching may now be a player's.
        room.seats = table.seats
        unrecorded.setdefault(table.id, set())
    if events is not None:
        _enqueue(room, table, events)
    elif table.seq > room.seq:
        asyncio.get_running_loop().call_later(HEAL_DELAY_SECONDS, _enqueue, room, table, ())
    elif table.company.revision > room.revision:
        _enqueue(room, cache.peek(table.id) or table, ())


def _enqueue(room: OpenRoom, table: Table, events: Sequence[Event]) -> None:
    room.seq = max(room.seq, table.seq)
    room.revision = max(room.revision, table.company.revision)
    room.waiting.append((table, events))
    if len(room.waiting) == 1:
        background.spawn(_drain(room))


async def _drain(room: OpenRoom) -> None:
    try:
        while room.waiting:
            await _deliver(room, *room.waiting[0])
            room.waiting.popleft()
    finally:
        room.waiting.clear()


async def _deliver(room: OpenRoom, table: Table, events: Sequence[Event]) -> None:
    update = Update(table, events)
    spectators = [viewer for viewer in room.viewers if viewer.identity.user_id not in update.seats]
    for player in [viewer for viewer in room.viewers if viewer.identity.user_id in update.seats]:
        await player.catch_up(update)
    if spectators:
        async for group in in_turns(spectators):
            for spectator in group:
                await spectator.catch_up(update)
