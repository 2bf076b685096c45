"""The one way in, for people, bots, deadlines and staff. Each raises only `Refusal`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts import limits
from accounts.refusals import Refusal
from games.models import Move, Room
from games.models.rooms import UNFINISHED
from games.referee import (
    absences,
    cache,
    database,
    deadlines,
    fair_play,
    history,
    judging,
    offers,
    playing,
    presence,
    ratings,
    reconnecting,
    refusals,
    seating,
    settling,
)
from games.referee.actions import Act, AddBot, read_action
from games.referee.faults import consult
from games.referee.saving import Condition
from games.referee.seating import NewRoom
from games.referee.site_time import clock
from games.referee.table import ABORTED, Change, Table, notice
from games.rules.registry import PLATFORM_ACTIONS, all_games

MAX_UNFINISHED_ROOMS = 100


def _check_room_count(user_id: int) -> None:
    unfinished = Room.objects.filter(status__in=UNFINISHED, game__in=all_games())
    rooms = unfinished.filter(seats__user=user_id)
    if settings.CARO_RATE_LIMITS and rooms.count() >= MAX_UNFINISHED_ROOMS:
        message = _("You are in {most} unfinished games. Finish or leave one first.")
        raise Refusal("rate_limited", message, most=MAX_UNFINISHED_ROOMS)


async def look(room_id: str) -> Table:
    async with settling.contained(room_id):
        await clock.now()
        return await cache.reload(room_id)


async def create(user_id: int, request: NewRoom) -> Table:
    game = seating.find_game(request.game)
    async with settling.contained("(new)"):
        now = await clock.now()
        await limits.aspend("rooms by user", user_id)
        await database.read(_check_room_count, user_id)
        empty = await consult(game, partial(seating.lay_table, request, now))
        change = await consult(game, partial(seating.sit, empty, user_id, 0, now))
        await fair_play.check(change.table)
        if table := await settling.commit(empty, change):
            return table
    raise Refusal.unavailable()


async def arrange(users: Sequence[int], request: NewRoom, condition: Condition) -> Table | None:
    """Open a room with its match already started, unless `condition` fails."""
    game = seating.find_game(request.game)
    async with settling.contained("(new)"):
        now = await clock.now()
        empty = await consult(game, partial(seating.lay_table, request, now))
        change = await consult(game, partial(seating.seat_everyone, empty, users, now))
        return await settling.commit(empty, change, condition)


async def join(room_id: str, user_id: int, seat: int | None = None) -> Table:
    async def decide(table: Table, fresh: bool) -> Change | None:
        if table.seat_of(user_id) is not None:
            return None
        await database.read(_check_room_count, user_id)
        now = await clock.now()
        return await consult(table.game, partial(seating.sit, table, user_id, seat, now))

    table = await settling.settle(room_id, decide)
    if table.status == "waiting":
        await _count_as_here(table, user_id)
    return table


def _was_recorded(room_id: str, seat: int, key: str) -> bool:
    # The exclusion repeats the index's condition, without which SQLite would not use it.
    moves = Move.objects.exclude(action_key="")
    return moves.filter(room=room_id, seat=seat, action_key=key).exists()


async def act(room_id: str, user_id: int | None, request: Act) -> tuple[Table, bool]:
    """The table afterwards, and whether the action changed it, which a repeat does not."""

    def find_seat(table: Table) -> int | None:
        seat = table.seat_of(user_id)
        if (
            seat is not None
            and table.seats[seat].bot
            and request.action["type"] not in PLATFORM_ACTIONS
        ):
            raise refusals.replaced_by_bot("not_your_turn")
        return seat

    return await act_as(room_id, find_seat, request)


async def act_without_socket(room_id: str, user_id: int, request: Act) -> Table:
    """A player who acts over HTTP is here, whatever became of their sockets."""
    table, _changed = await act(room_id, user_id, request)
    await _count_as_here(table, user_id)
    return table


async def _count_as_here(table: Table, user_id: int) -> None:
    person = table.company.people.get(user_id)
    if person and person.left_at is not None:
        # The change stands, so a failure here must not be answered as if there had been none.
        with suppress(Refusal):
            async with settling.contained(table.id):
                await database.write(presence.expect_no_socket, table.id, user_id)
                await cache.reload_all([table.id], own=True)


async def act_as(
    room_id: str, find_seat: Callable[[Table], int | None], request: Act
) -> tuple[Table, bool]:
    arrival: int | None = None
    changed = pre_empted = False

    async def decide(table: Table, fresh: bool) -> Change | None:
        nonlocal arrival, changed, pre_empted
        changed = pre_empted = False
        # Play starts only on the database's word about who is there.
        if not fresh and not table.is_running:
            return None
        arrival = now = await clock.now() if arrival is None else arrival
        action = read_action(table.game, request.action)
        seat = find_seat(table)
        if seat is None:
            raise refusals.not_seated()
        # From the cache, a repeat is either refused or stopped by the unique key, and lands here.
        if fresh and request.id:
            key = request.key_for(table.seats[seat].user)
            if await database.read(_was_recorded, room_id, seat, key):
                return None
        moves: list[Move] = []
        if offers.may_take_back(table, action):
            moves = await database.read(history.of_match, table.play.id)

        def rule() -> tuple[Change | None, bool]:
            if late := judging.overdue(table, seat, request, now):
                return late, True
            return judging.judge(table, seat, request, action, moves, now), False

        change, pre_empted = await consult(table.game, rule)
        if change and isinstance(action, AddBot):
            # The check may read every running game, as it does for a new room.
            await limits.aspend("rooms by user", table.seats[seat].user)
            await fair_play.check(change.table)
        if pre_empted and not fresh:
            # Time may play a draft, of which the cached table may lack the latest.
            return None
        changed = change is not None
        return change

    for _attempt in range(settling.MAX_ATTEMPTS):
        table = await settling.settle(room_id, decide, cached=True)
        if not pre_empted:
            return table, changed
    raise Refusal.unavailable()


async def wake(room_id: str) -> Table:
    """Act on the earliest deadline that has passed, if any has."""

    async def decide(table: Table, fresh: bool) -> Change | None:
        return await consult(table.game, partial(deadlines.due, table, await clock.now()))

    return await settling.settle(room_id, decide)


async def reconnect(room_id: str, user_id: int | None) -> None:
    """Someone has been heard from, so their clock need not wait out an outage any longer."""

    async def decide(table: Table, fresh: bool) -> Change | None:
        seat, now = table.seat_of(user_id), await clock.now()
        return reconnecting.reconnect(table, seat, clock.last_outage, now)

    if clock.is_running and clock.peek() < clock.last_outage.waits_until:
        known = cache.peek(room_id)
        if known is None or await decide(known, False):
            with suppress(Refusal):
                await settling.settle(room_id, decide, cached=True)


async def abort(room_id: str, match_id: str | None) -> Table:
    """For staff. `match_id` is None to close a room that is still waiting."""

    async def decide(table: Table, fresh: bool) -> Change:
        if table.status == "finished" or (table.match and table.match.id) != match_id:
            raise refusals.not_playing()
        return playing.end(table, ABORTED, await clock.now())

    return await settling.settle(room_id, decide)


async def withdraw(room_id: str, user_id: int) -> None:
    """For someone who is banned or deleted: leave the room, or forfeit its match."""

    async def decide(table: Table, fresh: bool) -> Change | None:
        seat, now = table.seat_of(user_id), await clock.now()
        if seat is None or table.status == "finished":
            return None
        if table.is_playing:
            return absences.withdraw(table, seat, now)
        return seating.leave(table, seat, now)

    await settling.settle(room_id, decide)


async def void(room_id: str, match_id: str) -> None:
    """For staff: make a finished match count for nothing."""

    async def announce(table: Table, fresh: bool) -> Change | None:
        """A result is not part of presence, so only a recorded change takes it to open pages."""
        if table.play.id != match_id:
            return None
        after = playing.advanced(table, await clock.now())
        return Change(after, Move.Kind.END, events=(notice("finished"),))

    async with settling.contained(room_id):
        await database.write(ratings.void, room_id, match_id)
        await cache.reload_all([room_id], own=True)
    # The void stands, even in a room that cannot be opened.
    with suppress(Refusal):
        await settling.settle(room_id, announce)


async def expect_socket(table: Table, user_id: int) -> None:
    async with settling.contained(table.id):
        await database.write(presence.expect_socket, table.id, user_id, await clock.now())
