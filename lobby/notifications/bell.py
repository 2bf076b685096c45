"""The topic `bell`: the two counts that stand in the header of every page."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from django.db import transaction
from django.db.models import QuerySet
from msgspec import Struct, field
from msgspec.structs import asdict

from accounts.capacity.prepared import prepared
from accounts.sign_in.identity import Identity
from games.models import Seat
from games.rules.registry import all_games
from lobby.notifications.models import Notification
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register, user_of


class Bell(Struct):
    unseen: int = 0
    #: The highest id among those.
    newest: int = 0
    #: Where they lead, so that a page which shows one of these can say that it has been seen.
    urls: list[str] = field(default_factory=list)
    #: The correspondence games in which it is the user's turn, the most urgent first.
    turns: list[str] = field(default_factory=list)


@prepared
def _unseen(*, user_ids: set[int]) -> QuerySet[Notification, tuple[int, int, str]]:
    unseen = Notification.objects.filter(user__in=user_ids, seen=False).order_by("pk")
    return unseen.values_list("user", "pk", "url")


@prepared
def _turns(games: tuple[str, ...], *, user_ids: set[int]) -> QuerySet[Seat, tuple[int, str]]:
    seats = Seat.objects.filter(user__in=user_ids, unfinished=True, room__game__in=games)
    return seats.exclude(turn_ends_at=None).order_by("turn_ends_at").values_list("user", "room")


class BellFeed(Feed[int, Bell]):
    open_to_pupils = True

    async def subject_for(self, identity: Identity, request: Subscribe) -> int:
        return user_of(identity)

    def read(self, subjects: set[int], now: int) -> Mapping[int, Bell]:
        bells: dict[int, Bell] = defaultdict(Bell)
        for user_id, number, url in _unseen(user_ids=subjects):
            bell = bells[user_id]
            bell.unseen, bell.newest = bell.unseen + 1, number
            bell.urls.append(url)
        for user_id, room_id in _turns(tuple(all_games()), user_ids=subjects):
            bells[user_id].turns.append(room_id)
        return {user_id: bells[user_id] for user_id in subjects}

    def fields(self, value: Bell, language: str) -> Mapping[str, object]:
        return asdict(value)


_feed = register(BellFeed("bell"))


def changed(user_ids: Collection[int]) -> None:
    """Their pages are told once the transaction has committed."""
    if user_ids:
        transaction.on_commit(lambda: _feed.changed(user_ids))
