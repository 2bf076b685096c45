"""Calls people, on whichever page they are, to a match that was opened for them."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.models import Presence, Status
from lobby.models import RoomCall
from lobby.topics.feeds import users_changed

SHORTEST_CALL_MS = 60_000


def unanswered(now: int) -> QuerySet[RoomCall]:
    """Those whose user has not yet come to the room."""
    came = Presence.objects.filter(room=OuterRef("room"), user=OuterRef("user")).exclude(process="")
    return RoomCall.objects.filter(~Exists(came), until__gt=now, room__status=Status.PLAYING)


def store(rooms_by_user: Mapping[int, str], now: int, no_show_seconds: int | None) -> None:
    """A user has one call at a time, the newest."""
    until = now + max(SHORTEST_CALL_MS, 1000 * (no_show_seconds or 0))
    calls = sorted(rooms_by_user.items())
    RoomCall.objects.bulk_create(
        [RoomCall(user_id=user, room_id=room, until=until) for user, room in calls],
        update_conflicts=True,
        unique_fields=["user"],
        update_fields=["room", "until"],
    )
    transaction.on_commit(lambda: users_changed(rooms_by_user))
