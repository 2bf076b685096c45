"""The one way in, for people, bots, deadlines and staff. Each raises only `Refusal`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from accounts.capacity import limits
from accounts.refusals import Refusal
from games.models import Move
from games.ratings import elo
from games.referee import committing, fair_play, opening
from games.referee.faults import call_rules
from games.referee.judging import (
    absences,
    deadlines,
    judge,
    playing,
    reconnecting,
    refusals,
    seating,
)
from games.referee.judging.actions import Act, AddBot, read_action
from games.referee.judging.offers import consent
from games.referee.judging.snapshot import ABORTED, Change, RoomSnapshot, notice
from games.referee.store import cache, history, presence
from games.rules.registry import PLATFORM_ACTIONS
from games.runtime import database
from games.runtime.site_time import clock


async def look(room_id: str) -> RoomSnapshot:
    async with committing.faults_as_refusals(room_id):
        await clock.now()
        return await cache.reload(room_id)


async def join(room_id: str, user_id: int, seat: int | None = None) -> RoomSnapshot:
    async def decide(room: RoomSnapshot, fresh: bool) -> Change | None:
        if room.seat_of(user_id) is not None:
            return None
        await database.read(opening.check_room_count, user_id)
        now = await clock.now()
        return await call_rules(room.game, partial(seating.sit, room, user_id, seat, now))

    room = await committing.commit_with_retry(room_id, decide)
    if room.status == "waiting":
        await _count_as_here(room, user_id)
    return room


def _was_recorded(room_id: str, seat: int, key: str) -> bool:
    # The exclusion repeats the index's condition, without which SQLite would not use it.
    moves = Move.objects.exclude(action_key="")
    return moves.filter(room=room_id, seat=seat, action_key=key).exists()


async def act(room_id: str, user_id: int | None, request: Act) -> tuple[RoomSnapshot, bool]:
    """The table afterwards, and whether the action changed it, which a repeat does not."""

    def find_seat(room: RoomSnapshot) -> int | None:
        seat = room.seat_of(user_id)
        if (
            seat is not None
            and room.seats[seat].bot
            and request.action["type"] not in PLATFORM_ACTIONS
        ):
            raise refusals.replaced_by_bot("not_your_turn")
        return seat

    return await act_as(room_id, find_seat, request)


async def act_without_socket(room_id: str, user_id: int, request: Act) -> RoomSnapshot:
    """A player who acts over HTTP is here, whatever became of their sockets."""
    room, _changed = await act(room_id, user_id, request)
    await _count_as_here(room, user_id)
    return room


async def _count_as_here(room: RoomSnapshot, user_id: int) -> None:
    person = room.attendance.people.get(user_id)
    if person and person.left_at is not None:
        # The change stands, so a failure here must not be answered as if there had been none.
        with suppress(Refusal):
            async with committing.faults_as_refusals(room.id):
                await database.write(presence.expect_no_socket, room.id, user_id)
                await cache.reload_all([room.id], own=True)


async def act_as(
    room_id: str, find_seat: Callable[[RoomSnapshot], int | None], request: Act
) -> tuple[RoomSnapshot, bool]:
    arrival: int | None = None
    changed = pre_empted = False

    async def decide(room: RoomSnapshot, fresh: bool) -> Change | None:
        nonlocal arrival, changed, pre_empted
        changed = pre_empted = False
        # Play starts only on the database's word about who is there.
        if not fresh and not room.is_running:
            return None
        arrival = now = await clock.now() if arrival is None else arrival
        action = read_action(room.game, request.action)
        seat = find_seat(room)
        if seat is None:
            raise refusals.not_seated()
        # From the cache, a repeat is either refused or stopped by the unique key, and lands here.
        if fresh and request.id:
            key = request.key_for(room.seats[seat].user)
            if await database.read(_was_recorded, room_id, seat, key):
                return None
        moves: list[Move] = []
        if consent.may_take_back(room, action):
            moves = await database.read(history.of_match, room.current_match.id)

        def rule() -> tuple[Change | None, bool]:
            if late := judge.overdue(room, seat, request, now):
                return late, True
            return judge.judge(room, seat, request, action, moves, now), False

        change, pre_empted = await call_rules(room.game, rule)
        if change and isinstance(action, AddBot):
            # The check may read every running game, as it does for a new room.
            await limits.aspend("rooms by user", room.seats[seat].user)
            await fair_play.check(change.room)
        if pre_empted and not fresh:
            # Time may play a draft, of which the cached table may lack the latest.
            return None
        changed = change is not None
        return change

    for _attempt in range(committing.MAX_ATTEMPTS):
        room = await committing.commit_with_retry(room_id, decide, cached=True)
        if not pre_empted:
            return room, changed
    raise Refusal.unavailable()


async def wake(room_id: str) -> RoomSnapshot:
    """Act on the earliest deadline that has passed, if any has."""

    async def decide(room: RoomSnapshot, fresh: bool) -> Change | None:
        return await call_rules(room.game, partial(deadlines.due, room, await clock.now()))

    return await committing.commit_with_retry(room_id, decide)


async def reconnect(room_id: str, user_id: int | None) -> None:
    """Someone has been heard from, so their clock need not wait out an outage any longer."""

    async def decide(room: RoomSnapshot, fresh: bool) -> Change | None:
        seat, now = room.seat_of(user_id), await clock.now()
        return reconnecting.reconnect(room, seat, clock.last_outage, now)

    if clock.is_running and clock.peek() < clock.last_outage.waits_until:
        known = cache.peek(room_id)
        if known is None or await decide(known, False):
            with suppress(Refusal):
                await committing.commit_with_retry(room_id, decide, cached=True)


async def abort(room_id: str, match_id: str | None) -> RoomSnapshot:
    """For staff. `match_id` is None to close a room that is still waiting."""

    async def decide(room: RoomSnapshot, fresh: bool) -> Change:
        if room.status == "finished" or (room.match and room.match.id) != match_id:
            raise refusals.not_playing()
        return playing.end(room, ABORTED, await clock.now())

    return await committing.commit_with_retry(room_id, decide)


async def withdraw(room_id: str, user_id: int) -> None:
    """For someone who is banned or deleted: leave the room, or forfeit its match."""

    async def decide(room: RoomSnapshot, fresh: bool) -> Change | None:
        seat, now = room.seat_of(user_id), await clock.now()
        if seat is None or room.status == "finished":
            return None
        if room.is_playing:
            return absences.withdraw(room, seat, now)
        return seating.leave(room, seat, now)

    await committing.commit_with_retry(room_id, decide)


async def void(room_id: str, match_id: str) -> None:
    """For staff: make a finished match count for nothing."""

    async def announce(room: RoomSnapshot, fresh: bool) -> Change | None:
        """A result is not part of presence, so only a recorded change takes it to open pages."""
        if room.current_match.id != match_id:
            return None
        after = playing.advanced(room, await clock.now())
        return Change(after, Move.Kind.END, events=(notice("finished"),))

    async with committing.faults_as_refusals(room_id):
        await database.write(elo.void, room_id, match_id)
        await cache.reload_all([room_id], own=True)
    # The void stands, even in a room that cannot be opened.
    with suppress(Refusal):
        await committing.commit_with_retry(room_id, announce)


async def expect_socket(room: RoomSnapshot, user_id: int) -> None:
    async with committing.faults_as_refusals(room.id):
        await database.write(presence.expect_socket, room.id, user_id, await clock.now())
