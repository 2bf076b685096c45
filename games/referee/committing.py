"""Judge, commit, then tell. Whoever loses a race reloads and is judged again."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from django.db import Error
from django.dispatch import Signal

from accounts.refusals import Refusal
from games.referee.faults import GameFault
from games.referee.judging import reconnecting
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.referee.store import cache, revisions, saving, writer
from games.referee.store.entries import entry_of
from games.runtime.site_time import clock

MAX_ATTEMPTS = 20

#: Sent with `table` by the process that committed a change.
committed = Signal()

logger = logging.getLogger(__name__)


async def commit(
    before: RoomSnapshot, change: Change, condition: saving.Condition | None = None
) -> RoomSnapshot | None:
    """The table after the change, or None if another change took its place."""
    try:
        entry = entry_of(change)
    except Exception as error:
        raise GameFault(before.game_id) from error
    if saving.fits_in_batch(before, change):
        room = change.room if await writer.append(entry) else None
    else:
        save = partial(saving.save, before, change, entry, condition)
        room = await writer.run(save, room=before.id)
    if room is not None:
        cache.learn(room, change.events, own=True)
        committed.send(None, room=room)
    return room


@asynccontextmanager
async def faults_as_refusals(room_id: str) -> AsyncIterator[None]:
    """Turns our faults, and a game's, into the refusal `unavailable`."""
    try:
        try:
            yield
        except GameFault:
            logger.exception("The game in room %s failed", room_id)
            await revisions.mark_faulted(room_id)
            raise Refusal.unavailable() from None
    except Error:
        # An outage is logged once, and not for every move that pages send again.
        if clock.is_running:
            logger.exception("The database failed room %s", room_id)
        raise Refusal.unavailable() from None


async def commit_with_retry(
    room_id: str,
    decide: Callable[[RoomSnapshot, bool], Awaitable[Change | None]],
    *,
    cached: bool = False,
) -> RoomSnapshot:
    """Commit what `decide` makes of the table. It is told whether that table was just loaded.

    With `cached`, the first try uses this process's copy, but only the database's can refuse.
    """
    async with faults_as_refusals(room_id):
        for attempt in range(MAX_ATTEMPTS):
            stored = cache.peek(room_id) if cached and not attempt else None
            fresh = stored is None
            stored = stored or await cache.reload(room_id)
            now = await clock.now()
            room = reconnecting.with_clocks_waiting(stored, clock.last_outage)
            try:
                change = await decide(room, fresh)
            except Refusal:
                if fresh:
                    raise
                continue
            if change is None and fresh and room is not stored:
                change = reconnecting.recorded(room, now)
            if change is None:
                if fresh:
                    return room
            elif after := await commit(room, change):
                return after
            elif attempt > 2:
                await asyncio.sleep(0.005 * attempt)
    raise Refusal.unavailable()
