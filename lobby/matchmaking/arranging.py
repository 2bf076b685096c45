"""Starting a match for people who have found each other."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from accounts.friends import blocks_among, lock_users
from games.clock_presets import CLOCKS
from games.models import Presence, Status
from games.referee import opening
from games.referee.judging.seating import NewRoom
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.codec import to_data
from lobby.models import Challenge, Seek, Summons
from lobby.profiles import online

SUMMONS_LIFE = 60_000


def open_summonses(now: int) -> QuerySet[Summons]:
    """Those whose user has not yet come to the table."""
    came = Presence.objects.filter(room=OuterRef("room"), user=OuterRef("user")).exclude(process="")
    return Summons.objects.filter(
        ~Exists(came), since__gt=now - SUMMONS_LIFE, room__status=Status.PLAYING
    )


def withdraw_requests(users: Sequence[int]) -> list[int]:
    """Ends the searches and challenges of people whose match starts, or a second one would too.

    Returns the users who have something to learn.
    """
    challenges = Challenge.objects.filter(challenger__in=users)
    concerned = {user for pair in challenges.values_list("challenger", "friend") for user in pair}
    if concerned:
        challenges.delete()
    if Seek.objects.filter(user__in=users).delete()[0]:
        concerned.update(users)
    return list(concerned)


async def arrange(
    users: Sequence[int],
    game: str,
    options: Any,
    clock: str,
    rated: bool,
    claim: Callable[[], bool],
) -> RoomSnapshot | None:
    """`claim` uses up whatever brought them together, in the transaction that makes the match."""

    def still_on(room: RoomSnapshot) -> bool:
        lock_users(users)
        if online.among(users) != set(users) or blocks_among(users) or not claim():
            return False
        # Under the locks, so that two friends who accept at once cannot both start a match.
        withdraw_requests(users)
        Summons.objects.filter(user__in=users).delete()
        Summons.objects.bulk_create(
            Summons(user_id=user, room_id=room.id, since=room.changed_at) for user in users
        )
        # Away until they come, so that someone who never does cannot hold the game up.
        Presence.objects.bulk_create(
            Presence(room_id=room.id, user_id=user, left_at=room.changed_at) for user in users
        )
        return True

    request = NewRoom(game, options, len(users), to_data(CLOCKS[clock]), rated, first="random")
    return await opening.arrange(users, request, still_on)
