"""Starting a match for people who have found each other."""

import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Any

from django.db.models import Q

from accounts.friends import blocks_among, lock_users
from games.referee import opening
from games.referee.judging.snapshot import RoomSnapshot
from lobby.models import Challenge, Seek
from lobby.profiles import online


def withdraw_requests(users: Sequence[int]) -> list[int]:
    """Ends the searches and challenges of people whose match starts, or a second one would too.

    A search in the background goes on during a game against the computer. Returns the users who
    have something to learn.
    """
    seeks, wanted = Seek.objects.filter(user__in=users), Q(challenger__in=users)
    if len(users) == 1:
        seeks = seeks.filter(background=False)
    else:
        wanted |= Q(friend__in=users) & ~Q(kind=Challenge.Kind.FRIEND)
    challenges = Challenge.objects.filter(wanted, correspondence=False)
    concerned = {user for pair in challenges.values_list("challenger", "friend") for user in pair}
    if concerned:
        challenges.delete()
    if seeks.delete()[0]:
        concerned.update(users)
    return list(concerned)


def in_random_order(users: Sequence[int]) -> list[int]:
    return secrets.SystemRandom().sample(users, len(users))


async def arrange(
    key: str,
    users: Sequence[int],
    game: str,
    options: Any,
    clock: dict[str, float] | None,
    rated: bool,
    claim: Callable[[], bool],
    *,
    present: Collection[int] = (),
) -> RoomSnapshot:
    """`claim` uses up whatever brought them together, in the transaction that makes the match.

    Refuses as `stale` if that, or one of them, has gone. Those in `present` need not be online.
    """

    def still_on(room: RoomSnapshot) -> bool:
        lock_users(users)
        if {*online.among(users), *present} != set(users) or blocks_among(users) or not claim():
            return False
        # Under the locks, so that two friends who accept at once cannot both start a match.
        withdraw_requests(users)
        return True

    return await opening.open_match(
        key,
        in_random_order(users),
        game,
        options=options,
        clock=clock,
        rated=rated,
        condition=still_on,
    )
