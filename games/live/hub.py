"""This process's sockets by room. Each frame is encoded once for all who see the same."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from accounts.identity import Identity
from games.live.relay import relay
from games.presenting import rooms
from games.presenting.reader import Reader
from games.referee import background, cache, commands
from games.referee.table import Occupant, Table
from games.rules import Event

#: Twisted writes only when the loop turns, so a crowd is served this many at a time.
CHUNK = 100
#: A reload can overtake the news of the same change, which has the events. It waits this long.
HEAL_DELAY_SECONDS = 0.15


def _newest(table: Table) -> Table:
    known = cache.peek(table.id)
    return known if known and known.seq > table.seq else table


@dataclass(eq=False, slots=True)
class Viewer:
    identity: Identity
    send: Callable[[str], Awaitable[None]]
    wants_presence: bool = False
    seq: int | None = None
    revision: int = 0

    async def show(self, table: Table) -> None:
        table = _newest(table)
        self.seq, self.revision = table.seq, table.company.revision
        reader = Reader.at(table, self.identity.language)
        seat = table.seat_of(self.identity.user_id)
        await self.send(reader.json(rooms.room_state(table, seat, reader)))


@dataclass(eq=False, slots=True)
class Follower:
    """A socket that speaks another protocol, and so is handed the table instead of a frame."""

    identity: Identity
    #: Must not wait, since the rest of the room would.
    tell: Callable[[Table, Sequence[Event]], None]
    wants_presence: bool = True
    seq: int | None = None
    revision: int = 0

    async def show(self, table: Table) -> None:
        table = _newest(table)
        self.seq, self.revision = table.seq, table.company.revision
        self.tell(table, ())


@dataclass(slots=True)
class OpenRoom:
    viewers: set[Viewer | Follower] = field(default_factory=set)
    waiting: deque[tuple[Table, Sequence[Event]]] = field(default_factory=deque)
    seats: tuple[Occupant, ...] = ()
    seq: int = 0
    revision: int = 0


open_rooms: dict[str, OpenRoom] = {}
#: Rooms whose sockets changed since they were last recorded, with the users who closed one.
unrecorded: dict[str, set[int]] = {}


def group_of(room_id: str) -> str:
    return f"room.{room_id}"


async def enter(room_id: str, viewer: Viewer | Follower) -> None:
    """Subscribe, then fetch, so that no change falls between the two."""
    open_rooms.setdefault(room_id, OpenRoom()).viewers.add(viewer)
    unrecorded.setdefault(room_id, set())
    waited = await relay.join(group_of(room_id))
    await viewer.show((not waited and cache.peek(room_id)) or await commands.look(room_id))


def leave(room_id: str, viewer: Viewer | Follower) -> None:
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
    seats = {held.user: seat for seat, held in enumerate(table.seats) if held.user is not None}
    players = [viewer for viewer in room.viewers if viewer.identity.user_id in seats]
    spectators = [viewer for viewer in room.viewers if viewer.identity.user_id not in seats]
    frames: dict[tuple[int | None, str, bool], str] = {}
    readers: dict[str, Reader] = {}
    states: dict[str, rooms.RoomState] = {}
    for count, viewer in enumerate(players + spectators, -len(players)):
        if count >= 0 and count % CHUNK == 0:
            await asyncio.sleep(0)
        if viewer.seq is None:
            continue
        whole = table.seq > viewer.seq
        if not whole and not (viewer.wants_presence and table.company.revision > viewer.revision):
            continue
        if not whole and table.seq < viewer.seq:
            continue
        viewer.seq, viewer.revision = table.seq, table.company.revision
        if isinstance(viewer, Follower):
            viewer.tell(table, events if whole else ())
            continue
        seat, language = seats.get(viewer.identity.user_id or 0), viewer.identity.language
        if (key := (seat, language, whole)) not in frames:
            reader = readers.get(language) or readers.setdefault(
                language, Reader.at(table, language)
            )
            if whole:
                state = rooms.room_state(table, seat, reader, events, states.get(language))
                states[language] = state
            frames[key] = reader.json(state if whole else rooms.presence(table, seat, reader))
        await viewer.send(frames[key])
