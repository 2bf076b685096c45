"""What people, bots, deadlines and staff can do to a room. Each raises only `Refusal`."""

from contextlib import suppress
from functools import partial

from accounts.capacity import limits
from accounts.membership import meeting
from accounts.refusals import Refusal
from games.models import Move
from games.referee import announcing, committing, fair_play, opening
from games.referee.committing import commit_with_retry, faults_as_refusals
from games.referee.faults import call_rules
from games.referee.judging import absences, judge, playing, refusals, seating
from games.referee.judging.actions import Act, AddBot, read_action
from games.referee.judging.offers import consent
from games.referee.judging.snapshot import ABORTED, Change, RoomSnapshot, notice
from games.referee.judging.timing import deadlines, reconnecting
from games.referee.store import cache, history, presence, results
from games.rules.registry import PLATFORM_ACTIONS
from games.runtime import database
from games.runtime.site_time import clock


async def act(
    room_id: str, user_id: int | None, request: Act, *, bot_seat: int | None = None
) -> tuple[RoomSnapshot, bool]:
    """A whole move, or any other action of a player: load, judge, commit, announce.

    Returns the room afterwards, and whether the action changed it, which a repeat does not.
    """
    arrived_at = None
    async with faults_as_refusals(room_id):
        for attempt in range(committing.MAX_ATTEMPTS):
            # Load. Only the first attempt uses the cache, and only during play: a match starts
            # or resumes on the database's word about who is there.
            stored = None if attempt else cache.peek(room_id)
            fresh = stored is None or not stored.is_running
            if stored is None or fresh:
                stored = await announcing.reload(room_id)
            now = await clock.now()
            # Taken once, so that our own retries cost the player no time.
            arrived_at = arrived_at or now
            room = reconnecting.with_clocks_waiting(stored, clock.last_outage)

            # Judge. A cached room may be stale, so only a fresh one may refuse, ignore the
            # action, or play a deadline, which may need a draft that the cache lacks.
            try:
                change, overdue = await _judge(room, user_id, bot_seat, request, arrived_at, fresh)
            except Refusal:
                if fresh:
                    raise
                continue
            if not fresh and (change is None or overdue):
                continue
            changed = change is not None
            if not changed and room is stored:
                return room, False
            # Even if the action changes nothing, the clocks' wait after an outage is stored.
            change = change or reconnecting.recorded(room, now)

            # Commit. If another change took this `seq` first, start again.
            after = await committing.commit(room, change)
            if after is None:
                await committing.back_off(attempt)
                continue

            # Announce. If that change was a deadline's, the action is still to be judged.
            announcing.announce(after, change.events)
            if not overdue:
                return after, changed
    raise Refusal.unavailable()


async def _judge(
    room: RoomSnapshot, user_id: int | None, bot_seat: int | None, act: Act, now: int, fresh: bool
) -> tuple[Change | None, bool]:
    """The change to make, and whether it is that of a deadline which passed before the action."""
    action = read_action(room.game, act.action)
    seat = _acting_seat(room, user_id, bot_seat, act)
    if user_id and not room.is_playing:
        # Someone who has left the club still holds their seat in a finished room.
        await _require_entry(room, user_id)
    # From the cache, a repeat is either refused or stopped by the unique key, and so comes here.
    if fresh and act.id:
        key = act.key_for(room.seats[seat].user)
        if await database.read(history.has_action, room.id, seat, key):
            return None, False
    moves: list[Move] = []
    if consent.may_take_back(room, action):
        moves = await database.read(history.of_match, room.current_match.id)

    def deadline_or_action() -> tuple[Change | None, bool]:
        if overdue := judge.overdue(room, seat, act, now):
            return overdue, True
        return judge.judge(room, seat, act, action, moves, now), False

    change, overdue = await call_rules(room.game, deadline_or_action)
    if change and isinstance(action, AddBot):
        # The check may read every running game, as it does for a new room.
        await limits.aspend("rooms by user", room.seats[seat].user)
        await fair_play.check(change.room)
    return change, overdue


def _acting_seat(room: RoomSnapshot, user_id: int | None, bot_seat: int | None, act: Act) -> int:
    if bot_seat is not None and room.seats[bot_seat].bot:
        return bot_seat
    seat = room.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if room.seats[seat].bot and act.action["type"] not in PLATFORM_ACTIONS:
        raise refusals.replaced_by_bot("not_your_turn")
    return seat


async def act_without_socket(room_id: str, user_id: int, request: Act) -> RoomSnapshot:
    """A player who acts over HTTP is here, whatever became of their sockets."""
    try:
        room, _changed = await act(room_id, user_id, request)
    except Refusal:
        if (known := cache.peek(room_id)) and known.policy.no_show_seconds:
            await _count_as_here(known, user_id)
        raise
    await _count_as_here(room, user_id)
    return room


async def load(room_id: str) -> RoomSnapshot:
    async with faults_as_refusals(room_id):
        await clock.now()
        return await announcing.reload(room_id)


async def _require_entry(room: RoomSnapshot, user_id: int | None) -> None:
    async with faults_as_refusals(room.id):
        circle = await database.read(meeting.circle_of, user_id) if user_id else meeting.NO_CLUBS
    circle.require_entry(room.policy.club)


async def view(
    room_id: str, user_id: int | None, circle: meeting.Circle | None = None
) -> RoomSnapshot:
    """Load a room to show it to someone, if they may watch. A `circle` just read saves a query."""
    room = await load(room_id)
    if circle is None:
        await _require_entry(room, user_id)
    else:
        circle.require_entry(room.policy.club)
    if not room.admits(user_id):
        raise refusals.not_admitted()
    return room


async def view_without_socket(room_id: str, user_id: int | None) -> RoomSnapshot:
    """Where a no-show loses, a player who reads the room over HTTP has come."""
    room = await view(room_id, user_id)
    if user_id is not None and room.is_playing and room.policy.no_show_seconds:
        await _count_as_here(room, user_id)
        if room.seat_of(user_id) in room.progress.expected:
            return await wake(room_id)
    return room


async def join(room_id: str, user_id: int, seat: int | None = None) -> RoomSnapshot:
    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        await _require_entry(room, user_id)
        if room.seat_of(user_id) is not None:
            return None
        await database.read(opening.check_room_count, user_id, room.is_correspondence)
        return await call_rules(room.game, partial(seating.sit, room, user_id, seat, now))

    room = await commit_with_retry(room_id, decide)
    if room.status == "waiting":
        await _count_as_here(room, user_id)
    return room


async def _count_as_here(room: RoomSnapshot, user_id: int) -> None:
    person = room.attendance.people.get(user_id)
    if person and person.left_at is not None:
        # The change stands, so a failure here must not be answered as if there had been none.
        with suppress(Refusal):
            async with faults_as_refusals(room.id):
                await database.write(presence.expect_no_socket, room.id, user_id)
                await announcing.announce_revised([room.id])


async def expect_socket(room: RoomSnapshot, user_id: int) -> None:
    async with faults_as_refusals(room.id):
        await database.write(presence.expect_socket, room.id, user_id, await clock.now())


async def wake(room_id: str) -> RoomSnapshot:
    """Act on the earliest deadline that has passed, if any has."""
    return await commit_with_retry(
        room_id, lambda room, now: call_rules(room.game, partial(deadlines.due, room, now))
    )


async def reconnect(room_id: str, user_id: int | None) -> None:
    """Someone has been heard from, so their clock need not wait out an outage any longer."""

    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        return reconnecting.reconnect(room, room.seat_of(user_id), clock.last_outage, now)

    if not clock.is_running or clock.peek() >= clock.last_outage.waits_until:
        return
    with suppress(Refusal):
        async with faults_as_refusals(room_id):
            # After a restart everyone comes at once, so the cached room is tried first.
            if cached := cache.peek(room_id):
                change = await decide(cached, await clock.now())
                if change is None or await committing.commit_and_announce(cached, change):
                    return
        await commit_with_retry(room_id, decide)


async def abort(room_id: str, match_id: str | None) -> RoomSnapshot:
    """For staff. `match_id` is None to close a room that is still waiting."""

    async def decide(room: RoomSnapshot, now: int) -> Change:
        if room.status == "finished" or (room.match and room.match.id) != match_id:
            raise refusals.not_playing()
        return playing.end(room, ABORTED, now)

    return await commit_with_retry(room_id, decide)


async def withdraw(room_id: str, user_id: int) -> None:
    """For someone who is banned or deleted: leave the room, or forfeit its match."""

    async def decide(room: RoomSnapshot, now: int) -> Change | None:
        seat = room.seat_of(user_id)
        if seat is None or room.status == "finished":
            return None
        if room.is_playing:
            return absences.withdraw(room, seat, now)
        return seating.leave(room, seat, now)

    await commit_with_retry(room_id, decide)


async def void(room_id: str, match_id: str) -> None:
    """For staff: make a finished match count for nothing."""

    async def record_it(room: RoomSnapshot, now: int) -> Change | None:
        """A result is not part of presence, so only a recorded change takes it to open pages."""
        if room.current_match.id != match_id:
            return None
        return Change(playing.advanced(room, now), "end", events=(notice("finished"),))

    async with faults_as_refusals(room_id):
        await database.write(results.void, room_id, match_id)
        await announcing.announce_revised([room_id])
    # The void stands, even in a room that cannot be opened.
    with suppress(Refusal):
        await commit_with_retry(room_id, record_it)
