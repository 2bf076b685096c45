"""Stores a judged change. Whoever loses the race for its `seq` reloads and is judged again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from types import TracebackType

from django.db import Error

from accounts.refusals import Refusal
from games.referee import announcing
from games.referee.faults import GameFault
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.referee.judging.timing import reconnecting
from games.referee.store import batch_sql, revisions, saving
from games.referee.store.records import record_of
from games.runtime import database, writer
from games.runtime.site_time import clock

MAX_ATTEMPTS = 30

logger = logging.getLogger(__name__)


async def commit(
    before: RoomSnapshot, change: Change, condition: saving.Condition | None = None
) -> RoomSnapshot | None:
    """The room after the change, or None if another took its place. The caller announces it."""
    try:
        record = record_of(change)
    except Exception as error:
        raise GameFault(before.game_id) from error
    if condition is None and saving.fits_in_batch(before, change):
        won = await writer.run_in_batch(batch_sql.commit, record, key=before.id)
        return change.room if won else None
    return await writer.run(partial(saving.save, before, change, record, condition), key=before.id)


async def commit_and_announce(
    before: RoomSnapshot, change: Change, condition: saving.Condition | None = None
) -> RoomSnapshot | None:
    if after := await commit(before, change, condition):
        announcing.announce(after, change.events)
    return after


async def commit_with_retry(
    room_id: str, decide: Callable[[RoomSnapshot, int], Awaitable[Change | None]]
) -> RoomSnapshot:
    """Commit and announce what `decide` makes of a freshly loaded room and the time."""
    async with faults_as_refusals(room_id):
        for attempt in range(MAX_ATTEMPTS):
            stored = await announcing.reload(room_id)
            now = await clock.now()
            room = reconnecting.with_clocks_waiting(stored, clock.last_outage)
            change = await decide(room, now)
            if change is None and room is stored:
                return room
            if after := await commit_and_announce(room, change or reconnecting.recorded(room, now)):
                return after
            await back_off(attempt)
    raise Refusal.unavailable()


async def back_off(attempt: int) -> None:
    if attempt > 2:
        await asyncio.sleep(0.005 * attempt)


class faults_as_refusals:
    """Turns a failure of the database or of a game into the refusal `unavailable`.

    Every move passes through it, and `asynccontextmanager` would cost several times as much.
    """

    __slots__ = ("_room_id",)

    def __init__(self, room_id: str) -> None:
        self._room_id = room_id

    async def __aenter__(self) -> None:
        pass

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if isinstance(error, GameFault):
            logger.error("The game in room %s failed", self._room_id, exc_info=error)
            async with self:
                await database.write(revisions.mark_faulted, self._room_id)
                await announcing.announce_revised([self._room_id])
            raise Refusal.unavailable() from None
        if isinstance(error, Error):
            # An outage is logged once, and not for every move that pages send again.
            if clock.is_running:
                logger.error("The database failed room %s", self._room_id, exc_info=error)
            raise Refusal.unavailable() from None
