"""Calling players to their rooms, once all of a round's rooms are open.

A few at a time, since hundreds who arrive together would hold up the games beside them.
"""

import asyncio

from django.db import transaction

from accounts.friends import lock_users
from games.models import Seat
from games.runtime import database
from games.runtime.site_time import clock
from lobby.inbox import room_calls
from lobby.tournaments.director.rooms import NO_SHOW_SECONDS
from lobby.tournaments.models import PairingGame

ROOMS_AT_ONCE = 6
#: So 500 players are called in about 8 s.
EVERY_SECONDS = 0.2


async def call_players(tournament_id: str) -> None:
    games = PairingGame.objects.filter(
        pairing__tournament=tournament_id, pairing__ended_at=None, called=False
    )
    rooms: list[str] = await database.read(
        list, games.order_by("pk").values_list("room", flat=True)
    )
    while some := rooms[:ROOMS_AT_ONCE]:
        del rooms[:ROOMS_AT_ONCE]
        pause = asyncio.sleep(EVERY_SECONDS if rooms else 0)
        await asyncio.gather(database.write(_call, some), pause)


@transaction.atomic
def _call(room_ids: list[str]) -> None:
    seats = Seat.objects.filter(room__in=room_ids, user__isnull=False)
    rooms = dict(seats.values_list("user", "room"))
    # A call for someone who has just been deleted would fail the commit.
    room_calls.store({u: rooms[u] for u in lock_users(rooms)}, clock.peek(), NO_SHOW_SECONDS)
    PairingGame.objects.filter(room__in=room_ids).update(called=True)
