"""Keeps the rooms that are open on this process in step with the other processes."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from games.live import hub
from games.referee.judging.snapshot import MatchSnapshot, RoomSnapshot
from games.referee.store import batch_sql, cache, loading
from games.rules import Event
from games.runtime import database
from games.runtime.relay import relay

KIND = "room"
CHECK_SECONDS = 2
_ROOMS_PER_QUERY = 5000


class _News(msgspec.Struct, array_like=True):
    room: str
    seq: int
    revision: int
    changed_at: int
    match: MatchSnapshot | None
    events: Sequence[Event] | None


def publish(room: RoomSnapshot, events: Sequence[Event] | None, own: bool, **signal: Any) -> None:
    if own and relay.is_on:
        revision = room.attendance.revision
        news = _News(room.id, room.seq, revision, room.changed_at, room.match, events)
        relay.publish(hub.group_of(room.id), KIND, msgspec.json.encode(news))


async def receive(body: bytes) -> None:
    news = msgspec.json.decode(body, type=_News)
    known = cache.peek(news.room)
    if known is None or known.attendance.revision < news.revision:
        # Seats, status or presence changed, and only the database has all of those.
        for room in (await database.read(loading.snapshots, [news.room])).values():
            cache.learn(room, news.events if room.seq == news.seq else None)
    elif news.match is not None and news.seq >= known.seq and news.events is not None:
        state = msgspec.convert(news.match.state, known.game.state_type, str_keys=True)
        match = replace(news.match, state=state)
        cache.learn(
            replace(known, seq=news.seq, changed_at=news.changed_at, match=match), news.events
        )


async def check_open_rooms() -> None:
    """Lost news leaves no gap to notice, so compare with the database."""
    known = [(room_id, room.seq, room.revision) for room_id, room in hub.open_rooms.items()]
    for start in range(0, len(known), _ROOMS_PER_QUERY):
        asked = known[start : start + _ROOMS_PER_QUERY]
        ahead = set(await database.read(batch_sql.rooms_ahead_of, asked))
        # A room that moved on while we asked has heard its news after all.
        await cache.reload_all([key for key, seq, _ in asked if key in ahead and _is_at(key, seq)])


def _is_at(room_id: str, seq: int) -> bool:
    return room_id in hub.open_rooms and hub.open_rooms[room_id].seq == seq
