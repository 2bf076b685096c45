"""Friends with their rating and what they are doing, for any number of people at once."""

from collections.abc import Collection
from typing import Literal

from django.db.models import Q
from msgspec import Struct

from accounts.models import Friendship, User
from games.models import Presence, Rating, Status
from games.ratings.pools import all_pools
from games.rules import Text
from games.rules.registry import all_games
from lobby.profiles import online

_ORDER = ("online", "playing", "offline")


class Friend(Struct):
    id: int
    name: str
    avatar: str
    #: By pool. Empty for a guest.
    ratings: dict[str, int]
    status: Literal["online", "playing", "offline"]
    game: Text | None = None
    #: Only for a public room.
    room: str | None = None


def describe(user_ids: Collection[int]) -> dict[int, Friend]:
    here, pools = online.among(user_ids), all_pools()
    found = {
        user.pk: Friend(
            user.pk,
            user.username,
            user.avatar,
            {} if user.is_guest else dict.fromkeys(pools, Rating.START),
            "online" if user.pk in here else "offline",
        )
        for user in User.objects.filter(pk__in=user_ids, is_active=True)
    }
    for rating in Rating.objects.filter(user__in=found, user__is_guest=False, game__in=pools):
        found[rating.user_id].ratings[rating.game] = rating.value
    at_tables = Presence.objects.filter(
        user__in=found,
        left_at=None,
        room__status=Status.PLAYING,
        room__correspondence=False,
        room__game__in=all_games(),
    ).order_by("-room__private", "room")
    for user, room, game, private in at_tables.values_list(
        "user", "room", "room__game", "room__private"
    ):
        friend = found[user]
        friend.status, friend.game = "playing", all_games()[game].name
        friend.room = None if private else room
    return found


def friends_of(user_ids: Collection[int]) -> dict[int, list[Friend]]:
    ties = Friendship.objects.filter(Q(asker__in=user_ids) | Q(asked__in=user_ids), accepted=True)
    pairs = [
        p
        for tie in ties.values_list("asker", "asked")
        for p in (tie, tie[::-1])
        if p[0] in user_ids
    ]
    described = describe({friend for _, friend in pairs})
    lists: dict[int, list[Friend]] = {user_id: [] for user_id in user_ids}
    for user_id, friend in pairs:
        if friend in described:
            lists[user_id].append(described[friend])
    for friends in lists.values():
        friends.sort(key=lambda friend: (_ORDER.index(friend.status), friend.name.casefold()))
    return lists
