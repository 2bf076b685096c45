"""Opening a room: by a person, or for people who were paired."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from django.conf import settings
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.capacity import limits
from accounts.membership import meeting
from accounts.refusals import Refusal
from games.models import Room
from games.referee import announcing, committing, fair_play
from games.referee.faults import call_rules
from games.referee.judging import seating
from games.referee.judging.policy import CASUAL, Policy
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import Change, RoomSnapshot
from games.referee.store import presence
from games.referee.store.saving import Condition
from games.rules.codec import to_data
from games.rules.registry import all_games
from games.runtime import database, site_time
from games.shown import require_shown

#: Of each pace, so that correspondence games never keep anyone from a live one.
MAX_UNFINISHED_ROOMS = 100
LONGEST_KEY = 100

#: Sent with `room` and `user_ids`, inside the transaction of `open_match`.
match_opening = Signal()


def check_room_count(user_id: int, correspondence: bool) -> None:
    unfinished = Room.objects.filter(seats__user=user_id, seats__unfinished=True)
    rooms = unfinished.filter(game__in=all_games(), correspondence=correspondence)
    if settings.CARO_RATE_LIMITS and rooms.count() >= MAX_UNFINISHED_ROOMS:
        message = _("You are in {most} unfinished games. Finish or leave one first.")
        raise Refusal("rate_limited", message, most=MAX_UNFINISHED_ROOMS)


def _in_club(empty: RoomSnapshot, club_id: str | None) -> RoomSnapshot:
    """A club's room is private too, which keeps it off every list of the site's."""
    if club_id is None:
        return empty
    return replace(empty, private=True, policy=replace(empty.policy, club=club_id))


async def create(user_id: int, request: NewRoom) -> RoomSnapshot:
    game = seating.find_game(request.game)
    require_shown(game)
    async with committing.faults_as_refusals("(new)"):
        now = await site_time.clock.now()
        await limits.aspend("rooms by user", user_id)
        club_id = await database.read(meeting.place_for, [user_id], request.club)
        empty = _in_club(await call_rules(game, partial(seating.empty_room, request, now)), club_id)
        await database.read(check_room_count, user_id, empty.is_correspondence)
        change = await call_rules(game, partial(seating.sit, empty, user_id, 0, now))
        await fair_play.check(change.room)
        if room := await committing.commit_and_announce(empty, change):
            return room
    raise Refusal.unavailable()


async def open_match(
    key: str,
    players: Sequence[int | str],
    game: str,
    *,
    options: dict[str, Any] | None = None,
    clock: dict[str, float] | None = None,
    rated: bool = False,
    private: bool = False,
    policy: Policy = CASUAL,
    condition: Condition | None = None,
    call_players: bool = True,
) -> RoomSnapshot:
    """Start a match for `players`, present or not, and call them to it.

    They are users' ids or bots' levels, in seat order, and the first opens. A repeat of `key`
    returns the room that it opened. `condition` runs in the transaction that opens the room, and
    by returning False has the match refused as `stale`. Without `call_players` the caller must
    call them.
    """
    if not 0 < len(key) <= LONGEST_KEY:
        raise Refusal.malformed(f"`key` has 1 to {LONGEST_KEY} characters")
    try:
        # Or a policy that breaks its limits would be stored, and its room could never be loaded.
        msgspec.convert(to_data(policy), Policy)
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
    rules, users = seating.find_game(game), [p for p in players if isinstance(p, int)]
    unlisted = private or policy.watchers != "anyone"
    request = NewRoom(game, options or {}, len(players), clock, rated, unlisted)

    def start(now: int, club_id: str | None) -> tuple[RoomSnapshot, Change]:
        empty = _in_club(replace(seating.empty_room(request, now), policy=policy, key=key), club_id)
        return empty, seating.seat_everyone(empty, players, now)

    def expect_players(room: RoomSnapshot) -> bool:
        if condition and not condition(room):
            return False
        presence.expect_players(room.id, users, room.changed_at)
        if call_players:
            match_opening.send(None, room=room, user_ids=users)
        return True

    async with committing.faults_as_refusals("(new)"):
        club_id = await database.read(meeting.place_for, users, policy.club)
        now = await site_time.clock.now()
        empty, change = await call_rules(rules, partial(start, now, club_id))
        if room := await committing.commit_and_announce(empty, change, expect_players):
            return room
        opened = Room.objects.filter(key=key).values_list("id", flat=True)
        if room_id := await database.read(opened.first):
            return await announcing.reload(room_id)
    raise Refusal("stale", _("That game is no longer wanted."))
