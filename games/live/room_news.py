"""Keeps the rooms that are open on this process in step with the other processes."""

import msgspec
from msgspec.structs import replace

from games.referee import announcing, hub
from games.referee.store import batch_reads, batch_sql, cache
from games.runtime import database

CHECK_SECONDS = 2
#: Building a query for more would hold the GIL, and so every game, for milliseconds.
_ROOMS_PER_QUERY = 500


async def receive(body: bytes) -> None:
    news = msgspec.json.decode(body, type=announcing.RoomNews)
    known = cache.peek(news.room)
    if known is None or known.attendance.revision < news.revision:
        # Seats, status or presence changed, and only the database has all of those.
        async for room in batch_reads.load_all([news.room]):
            announcing.announce_here(room, news.events if room.seq == news.seq else None)
    elif news.match is not None and news.seq >= known.seq and news.events is not None:
        state = msgspec.convert(news.match.state, known.game.state_type, str_keys=True)
        match = replace(news.match, state=state)
        announcing.announce_here(
            replace(known, seq=news.seq, changed_at=news.changed_at, match=match), news.events
        )


async def check_open_rooms() -> None:
    """Lost news leaves no gap to notice, so compare with the database."""
    known = [(room_id, room.seq, room.revision) for room_id, room in hub.open_rooms.items()]
    for start in range(0, len(known), _ROOMS_PER_QUERY):
        asked = known[start : start + _ROOMS_PER_QUERY]
        ahead = set(await database.read(batch_sql.rooms_ahead_of, asked))
        # A room that moved on while we asked has heard its news after all.
        seqs = {key: hub.open_rooms[key].seq for key in ahead & hub.open_rooms.keys()}
        behind = [key for key, seq, _ in asked if seqs.get(key) == seq]
        async for room in batch_reads.load_all(behind):
            announcing.announce_here(room)
