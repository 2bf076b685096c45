"""Which rooms are shown to whom."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Presence, Room, Seat, Status
from games.models.rooms import UNFINISHED
from games.referee import cache, loading
from games.referee.seating import GHOST_AFTER
from games.referee.site_time import clock
from games.referee.table import Table
from games.rules.registry import all_games


def public_rooms() -> QuerySet[Room]:
    """Unfinished public rooms, newest first, less those for which `seating.is_ghost` holds."""
    visits = Presence.objects.filter(room=OuterRef("room"), user=OuterRef("user"))
    recent = visits.filter(Q(left_at=None) | Q(left_at__gt=clock.peek() - GHOST_AFTER))
    attended = Seat.objects.filter(~Exists(visits) | Exists(recent), room=OuterRef("pk"))
    return Room.objects.filter(
        Q(status=Status.PLAYING) | Exists(attended.exclude(user=None)),
        status__in=UNFINISHED,
        private=False,
        game__in=all_games(),
    ).order_by("-created_at")


def public_matches() -> QuerySet[Room]:
    """The playing part of `public_rooms`, which is far cheaper to ask for alone."""
    rooms = Room.objects.filter(status=Status.PLAYING, private=False, game__in=all_games())
    return rooms.order_by("-created_at")


def unfinished_rooms_of(user_id: int) -> QuerySet[Room]:
    """Less those of a game that is not installed, which can be neither opened nor left."""
    rooms = Room.objects.filter(seats__user=user_id, status__in=UNFINISHED, game__in=all_games())
    return rooms.order_by("-changed_at")


def tables_in_order(room_ids: Iterable[str]) -> list[Table]:
    ids = list(room_ids)
    found = loading.tables(ids)
    return [found[room_id] for room_id in ids if room_id in found]


def first_tables(rooms: QuerySet[Room], most: int) -> list[Table]:
    """Loads only those of which this process has no current copy."""
    wanted = list(rooms.values_list("id", "seq", "revision")[:most])
    found = {}
    for room_id, seq, revision in wanted:
        table = cache.peek(room_id)
        if table and table.seq >= seq and table.company.revision >= revision:
            found[room_id] = table
    found |= loading.tables([room_id for room_id, *_ in wanted if room_id not in found])
    return [found[room_id] for room_id, *_ in wanted if room_id in found]
