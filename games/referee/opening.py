"""Opening a room: by a person, or for people who were paired."""

from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.capacity import limits
from accounts.refusals import Refusal
from games.models import Room
from games.models.rooms import UNFINISHED
from games.referee import committing, fair_play
from games.referee.faults import call_rules
from games.referee.judging import (
    seating,
)
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.store.saving import Condition
from games.rules.registry import all_games
from games.runtime import database
from games.runtime.site_time import clock

MAX_UNFINISHED_ROOMS = 100


def check_room_count(user_id: int) -> None:
    unfinished = Room.objects.filter(status__in=UNFINISHED, game__in=all_games())
    rooms = unfinished.filter(seats__user=user_id)
    if settings.CARO_RATE_LIMITS and rooms.count() >= MAX_UNFINISHED_ROOMS:
        message = _("You are in {most} unfinished games. Finish or leave one first.")
        raise Refusal("rate_limited", message, most=MAX_UNFINISHED_ROOMS)


async def create(user_id: int, request: NewRoom) -> RoomSnapshot:
    game = seating.find_game(request.game)
    async with committing.faults_as_refusals("(new)"):
        now = await clock.now()
        await limits.aspend("rooms by user", user_id)
        await database.read(check_room_count, user_id)
        empty = await call_rules(game, partial(seating.empty_room, request, now))
        change = await call_rules(game, partial(seating.sit, empty, user_id, 0, now))
        await fair_play.check(change.room)
        if room := await committing.commit_and_announce(empty, change):
            return room
    raise Refusal.unavailable()


async def arrange(
    users: Sequence[int], request: NewRoom, condition: Condition
) -> RoomSnapshot | None:
    """Open a room with its match already started, unless `condition` fails."""
    game = seating.find_game(request.game)
    async with committing.faults_as_refusals("(new)"):
        now = await clock.now()
        empty = await call_rules(game, partial(seating.empty_room, request, now))
        change = await call_rules(game, partial(seating.seat_everyone, empty, users, now))
        return await committing.commit_and_announce(empty, change, condition)
