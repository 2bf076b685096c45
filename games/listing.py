"""Which rooms are shown to whom."""

import math
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts import friends
from accounts.capacity.prepared import COUNT, prepared
from games.models import Presence, Room, Seat, Status
from games.models.rooms import UNFINISHED
from games.referee.judging.seating import GHOST_AFTER_MS
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import clocks
from games.referee.judging.timing.deadlines import IDLE_SAVED_MS
from games.referee.store import cache, loading
from games.rules.registry import all_games
from games.runtime.site_time import clock

#: Well above the limits on unfinished rooms, which a match that others open can pass.
MAX_OWN_ROOMS = 1000

#: For `private=False` Django writes NOT, with which SQLite uses no index.
_PUBLIC = Q(private__in=[False])
#: No column says that a match is saved, but no other room sleeps so long.
_SAVED = Q(wake_at__gte=F("changed_at") + IDLE_SAVED_MS)

#: Gives a copy of a room, which may be stale, if it has one.
Store = Callable[[str], RoomSnapshot | None]


def _listed(club_id: str | None) -> Q:
    """A club has a list of its own, for its members. The caller checks who is asking."""
    return Q(club=club_id) & ~Q(policy__has_key="watchers") if club_id else _PUBLIC


def _public_rooms(club_id: str | None, games: Collection[str], awake_since: int) -> QuerySet[Room]:
    visits = Presence.objects.filter(room=OuterRef("room"), user=OuterRef("user"))
    recent = visits.filter(Q(left_at=None) | Q(left_at__gt=awake_since))
    attended = Seat.objects.filter(~Exists(visits) | Exists(recent), room=OuterRef("pk"))
    free = Seat.objects.filter(room=OuterRef("pk"), user=None, bot="")
    is_awake = Q(correspondence=True) | Exists(attended.exclude(user=None))
    return Room.objects.filter(
        Q(status=Status.PLAYING) | (is_awake & Exists(free)),
        _listed(club_id),
        status__in=UNFINISHED,
        game__in=games,
    ).order_by("-created_at")


def public_rooms(club_id: str | None = None) -> QuerySet[Room]:
    """Unfinished public rooms, newest first, less waiting ones that are full or ghosts."""
    return _public_rooms(club_id, all_games(), clock.peek() - GHOST_AFTER_MS)


def _public_matches(club_id: str | None, games: Collection[str]) -> QuerySet[Room]:
    rooms = Room.objects.filter(_listed(club_id), status=Status.PLAYING, game__in=games)
    return rooms.filter(~_SAVED, correspondence=False).order_by("-created_at")


def public_matches(club_id: str | None = None) -> QuerySet[Room]:
    """The live matches among `public_rooms`. A saved or correspondence one has little to watch."""
    return _public_matches(club_id, all_games())


def _first_or_count(rooms: QuerySet[Room], most: int | None) -> QuerySet[Room, Any]:
    if most is None:
        return rooms.order_by().values_list(COUNT)
    return rooms.values_list("id", "seq", "revision")[:most]


@prepared
def _waiting(
    club_id: str | None, games: tuple[str, ...], most: int | None, *, awake_since: int
) -> QuerySet[Room, Any]:
    rooms = _public_rooms(club_id, games, awake_since)
    return _first_or_count(rooms.filter(status=Status.WAITING), most)


@prepared
def _matches(club_id: str | None, games: tuple[str, ...], most: int | None) -> QuerySet[Room, Any]:
    return _first_or_count(_public_matches(club_id, games), most)


def _newest(
    rows_of: Callable[[int | None], list[Any]], most: int, store: Store
) -> tuple[list[RoomSnapshot], int]:
    [(count,)] = rows_of(None)
    return _current_in_order(rows_of(most), store), count


def newest_waiting(club_id: str | None, most: int, store: Store) -> tuple[list[RoomSnapshot], int]:
    """The first of the waiting rooms among `public_rooms`, and how many there are."""
    since = clock.peek() - GHOST_AFTER_MS
    return _newest(partial(_waiting, club_id, tuple(all_games()), awake_since=since), most, store)


def newest_matches(club_id: str | None, most: int, store: Store) -> tuple[list[RoomSnapshot], int]:
    """The first of `public_matches`, and how many there are."""
    return _newest(partial(_matches, club_id, tuple(all_games())), most, store)


def open_to(user_id: int | None, rooms: QuerySet[Room]) -> QuerySet[Room]:
    """Less the waiting rooms that a block keeps the user out of."""
    if user_id is None or not (shunned := friends.shunned_by(user_id)):
        return rooms
    seats = Seat.objects.filter(room=OuterRef("pk"))
    return rooms.filter(
        ~Q(status=Status.WAITING)
        | ~Exists(seats.filter(user__in=shunned))
        | Exists(seats.filter(user=user_id))
    )


def _rooms_of(user_id: int, games: Collection[str]) -> QuerySet[Room]:
    rooms = Room.objects.filter(seats__user=user_id, seats__unfinished=True, game__in=games)
    return rooms.order_by("-changed_at")


def unfinished_rooms_of(user_id: int) -> QuerySet[Room]:
    """Less those of a game that is not installed, which can be neither opened nor left."""
    return _rooms_of(user_id, all_games())


@prepared
def _own(games: tuple[str, ...], most: int, *, user_id: int) -> QuerySet[Room, Any]:
    return _first_or_count(_rooms_of(user_id, games), most)


def snapshots_in_order(room_ids: Iterable[str]) -> list[RoomSnapshot]:
    ids = list(room_ids)
    found = loading.snapshots(ids)
    return [found[room_id] for room_id in ids if room_id in found]


def current_snapshots(
    wanted: Collection[tuple[str, int, int]], *stores: Store
) -> dict[str, RoomSnapshot]:
    """By id, seq and revision. Loads only those of which this process has no current copy."""
    found = {}
    for room_id, seq, revision in wanted:
        for room in (peek(room_id) for peek in (cache.peek, *stores)):
            if room and room.seq >= seq and room.attendance.revision >= revision:
                found[room_id] = room
    return found | loading.snapshots([room_id for room_id, *_ in wanted if room_id not in found])


def _current_in_order(wanted: list[tuple[str, int, int]], *stores: Store) -> list[RoomSnapshot]:
    found = current_snapshots(wanted, *stores)
    return [found[room_id] for room_id, *_ in wanted if room_id in found]


def first_snapshots(rooms: QuerySet[Room], most: int) -> list[RoomSnapshot]:
    return _current_in_order(list(rooms.values_list("id", "seq", "revision")[:most]))


def most_urgent_first(user_id: int) -> list[RoomSnapshot]:
    """The user's unfinished rooms: those where it is their turn first, by the time left."""

    def urgency(room: RoomSnapshot) -> tuple[bool, float]:
        seat = room.seat_of(user_id)
        if seat is None or seat not in room.to_act or not room.game.takes_turns:
            return True, 0
        flag = clocks.flag_time(room.progress.timers[seat]) if room.clock else None
        return False, math.inf if flag is None else flag

    own = _own(tuple(all_games()), MAX_OWN_ROOMS, user_id=user_id)
    return sorted(_current_in_order(own), key=urgency)
