"""The stored record of who is connected to which room."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from accounts.capacity.prepared import prepared
from games.models import Audience, ConnectionEvent, Presence, Process, Room, Seat, Status
from games.referee.store import revisions
from games.runtime import processes
from games.runtime.processes import PROCESS_ID

_KEPT_AFTER_FINISH_MS = 24 * 3600 * 1000


class Visitors(NamedTuple):
    """A room's sockets on this process."""

    connected: set[int]
    #: Those who closed a socket since the last record, however briefly it was open.
    departed: set[int]
    anonymous: int


def _connected(rows: Iterable[Presence]) -> set[tuple[str, int]]:
    return {(row.room_id, row.user_id) for row in rows if row.left_at is None}


def _log(changes: Mapping[str, set[tuple[str, int]]]) -> None:
    """Keep, for each running match's receipt, who came and went."""
    kinds = {who: kind for kind, people in changes.items() for who in people}
    seats = Seat.objects.filter(room__in={room for room, _ in kinds}, room__status=Status.PLAYING)
    ConnectionEvent.objects.bulk_create(
        ConnectionEvent(match_id=match, seat=seat, kind=kinds[room, user])
        for room, user, match, seat in seats.values_list("room", "user", "room__match", "number")
        if (room, user) in kinds
    )


@transaction.atomic
def record(rooms: Mapping[str, Visitors], now: int) -> None:
    revisions.revise(rooms)
    processes.register(now)
    seated = set(Seat.objects.filter(room__in=rooms).values_list("room", "user"))
    rows = [
        Presence(room_id=room, user_id=user, process=PROCESS_ID, left_at=left_at)
        for room, visitors in rooms.items()
        for user in visitors.connected | visitors.departed
        for left_at in [None if user in visitors.connected else now]
        if (room, user) in seated
    ]
    written = {(row.room_id, row.user_id) for row in rows}
    known = list(Presence.objects.filter(room__in=rooms))
    superseded = [
        old.pk
        for old in known
        if (old.process == PROCESS_ID and old.left_at is None)
        or ((old.room_id, old.user_id) in written and old.left_at is not None)
    ]
    before = _connected(known)
    after = _connected([*rows, *(old for old in known if old.process != PROCESS_ID)])
    _log(
        {
            ConnectionEvent.Kind.CONNECTED: after - before,
            ConnectionEvent.Kind.LEFT: (before | written) - after,
        }
    )
    Presence.objects.filter(pk__in=superseded).delete()
    Presence.objects.bulk_create(rows)

    Audience.objects.filter(room__in=rooms, process=PROCESS_ID).delete()
    Audience.objects.bulk_create(
        Audience(room_id=room, process_id=PROCESS_ID, count=count)
        for room, (connected, _, anonymous) in rooms.items()
        if (count := anonymous + sum((room, user) not in seated for user in connected))
    )


@transaction.atomic
def expect_socket(room_id: str, user_id: int, now: int) -> None:
    """Count a browser as away until its page connects, in case that never happens."""
    revisions.revise([room_id])
    if not Presence.objects.filter(room=room_id, user=user_id).exists():
        Presence.objects.create(room_id=room_id, user_id=user_id, left_at=now)


def expect_players(room_id: str, user_ids: Iterable[int], now: int) -> None:
    """For a new room: away until they come, so that someone who never does cannot hold it up."""
    Presence.objects.bulk_create(
        Presence(room_id=room_id, user_id=user, left_at=now) for user in user_ids
    )


@transaction.atomic
def expect_no_socket(room_id: str, user_id: int) -> None:
    revisions.revise([room_id])
    Presence.objects.filter(room=room_id, user=user_id, left_at__isnull=False).delete()


def drop_dead_processes(now: int) -> set[str]:
    """Close the sockets of silent processes, and return the rooms that this changed."""
    if not (dead := processes.silent(now)):
        return set()
    with transaction.atomic():
        still_open = Presence.objects.filter(process__in=dead, left_at=None)
        audiences = Audience.objects.filter(process__in=dead)
        rooms = {row.room_id for rows in (still_open, audiences) for row in rows}
        revisions.revise(rooms)
        _log({ConnectionEvent.Kind.SERVER_LOST: _connected(still_open)})
        still_open.update(left_at=now)
        Process.objects.filter(id__in=dead).delete()
    return rooms


@prepared
def rooms_with_absence_over(*, now: int) -> QuerySet[Presence, str]:
    connected = Presence.objects.filter(room=OuterRef("room"), user=OuterRef("user"), left_at=None)
    playing = Seat.objects.filter(room=OuterRef("room"), user=OuterRef("user"), bot="")
    timed = Room.objects.filter(away_window__isnull=False)
    return (
        Presence.objects.filter(room__in=timed, left_at__lte=now - F("room__away_window"))
        .exclude(Exists(connected))
        # Whoever never came is dealt with at the room's own deadline.
        .exclude(process="", room__policy__has_key="no_show_seconds")
        .filter(Exists(playing))
        .values_list("room", flat=True)
        .distinct()
    )


def forget_old_visits(now: int) -> None:
    Presence.objects.filter(
        left_at__lt=now - _KEPT_AFTER_FINISH_MS, room__status=Status.FINISHED
    ).delete()
