"""Starting a match for people who have found each other."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from django.db.models import Q

from accounts.friends import blocks_among, lock_users
from accounts.models import User
from games.referee import opening
from games.referee.judging.policy import CASUAL, Policy
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.codec import read_options, to_data
from games.rules.registry import all_games
from games.runtime import database
from lobby.matchmaking import openers
from lobby.models import Challenge, Seek
from lobby.profiles import online

QUICK = Policy(walkouts_count=True)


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


def may_all_play_rated(users: Sequence[int]) -> bool:
    return User.may_be_rated_together(list(User.objects.filter(pk__in=users)))


def make_requests_casual(user_id: int) -> list[int]:
    """Of someone to whom rated play is closed. Returns the users who have something to learn."""
    rated = Challenge.objects.filter(Q(challenger=user_id) | Q(friend=user_id), rated=True)
    concerned = {user for pair in rated.values_list("challenger", "friend") for user in pair}
    rated.update(rated=False)
    return [user for user in concerned if user]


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
    quick: bool = False,
) -> RoomSnapshot:
    """`claim` uses up whatever brought them together, in the transaction that makes the match.

    Refuses as `stale` if that, or one of them, has gone. Those in `present` need not be online.
    `quick` is for those whom a search brought together.
    """

    def still_on(room: RoomSnapshot) -> bool:
        lock_users(users)
        if {*online.among(users), *present} != set(users) or blocks_among(users) or not claim():
            return False
        # Under the locks, so that two friends who accept at once cannot both start a match.
        withdraw_requests(users)
        return True

    if quick and (rated := rated and await database.read(may_all_play_rated, users)):
        rules = all_games()[game]
        options = to_data(rules.rated_options(read_options(rules, options)))
    seated = await database.read(openers.in_order, users, game)
    return await opening.open_match(
        key,
        seated,
        game,
        options=options,
        clock=openers.clock_for(clock, users, seated),
        rated=rated,
        policy=QUICK if quick else CASUAL,
        condition=still_on,
    )
