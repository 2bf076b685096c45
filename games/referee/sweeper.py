"""Acts in rooms where nobody else will: on deadlines, absences and bots' turns.

Every process runs one.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet

from accounts.capacity.prepared import prepared
from accounts.refusals import Refusal
from games.models import Room
from games.referee import bots, commands, wakeups
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store import batch_sql, presence
from games.rules.registry import all_games
from games.runtime import background, database
from games.runtime.site_time import clock

SWEEP_SECONDS = 0.2
ROOMS_PER_SWEEP = 200
#: A claimed room is left alone this long, so that one that keeps failing cannot starve the rest.
CLAIM_MS = 5000

_visiting: set[str] = set()


@prepared
def _due_rooms(*, now: int, games: Collection[str]) -> QuerySet[Room, str]:
    rooms = Room.objects.filter(wake_at__lte=now, game__in=games).order_by("wake_at")
    return rooms.values_list("id", flat=True)[:ROOMS_PER_SWEEP]


def due_rooms(now: int) -> list[str]:
    return _due_rooms(now=now, games=all_games())


@transaction.atomic
def _claim(room_ids: list[str], now: int) -> list[str]:
    batch_sql.lock_rooms(room_ids)
    unclaimed = Room.objects.filter(id__in=room_ids, wake_at__lte=now)
    claimed = list(unclaimed.values_list("id", flat=True))
    unclaimed.update(wake_at=now + CLAIM_MS)
    return claimed


async def _visit(room_id: str) -> None:
    try:
        with suppress(Refusal):
            bots.take_turns(await commands.wake(room_id))
    finally:
        _visiting.discard(room_id)


async def _visit_all(room_ids: list[str]) -> None:
    for room_id in set(room_ids) - _visiting:
        _visiting.add(room_id)
        background.spawn(_visit(room_id))
        await asyncio.sleep(0)


async def _wake(room: RoomSnapshot) -> None:
    after = room
    try:
        with suppress(Refusal):
            after = await commands.wake(room.id)
    finally:
        wakeups.waking.discard(room.id)
    if after.seq > room.seq:
        wakeups.check_presence(after)


async def sweep_deadlines() -> None:
    if due := await database.read(due_rooms, clock.peek()):
        await _visit_all(await database.write(_claim, due, await clock.now()))


async def sweep_absences() -> None:
    over = await database.read(presence.rooms_with_absence_over, now=clock.peek())
    if over and await clock.now() >= clock.last_outage.waits_until:
        await _visit_all(over)


async def forget_old_visits() -> None:
    await database.write(presence.forget_old_visits, await clock.now())


def start() -> None:
    background.for_each(wakeups.for_bots, bots.take_turns)
    background.for_each(wakeups.for_presence, lambda room: background.spawn(_wake(room)))
    background.repeat(sweep_deadlines, SWEEP_SECONDS)
    background.repeat(sweep_absences, 0.5)
    background.repeat(forget_old_visits, 3600)
