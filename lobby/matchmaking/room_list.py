"""The public rooms, as the home page shows them and as the lobby socket updates them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from accounts import friends
from accounts.capacity.prepared import prepared
from games import listing
from games.models import Seat
from games.referee.judging.snapshot import RoomSnapshot
from lobby.matchmaking import room_rows
from lobby.versions import version

MAX_WAITING = 30
#: How many games each page shows boards of.
HOME_BOARDS, WATCH_BOARDS = 3, 24
NO_ROOMS = version([])


@prepared
def _own_rooms(*, user_ids: Collection[int]) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(user__in=user_ids, unfinished=True).order_by("room")
    return seats.values_list("user", "room", "room__seq")


def versions_of_own(user_ids: Collection[int]) -> dict[int, str]:
    """For each user, a value that changes whenever "Your games" would."""
    rooms: dict[int, list[object]] = {user_id: [] for user_id in user_ids}
    for user_id, *room in _own_rooms(user_ids=user_ids):
        rooms[user_id].append(room)
    return {user_id: version(own) if own else NO_ROOMS for user_id, own in rooms.items()}


def _closed(waiting: list[RoomSnapshot]) -> dict[int | None, frozenset[str]]:
    shunned = friends.shunned_by_each({user for room in waiting for user in room.attendance.people})
    closed: dict[int | None, frozenset[str]] = {}
    for room in waiting:
        seated = room.attendance.people.keys()
        for user_id in set().union(*(shunned[user] for user in seated)) - seated:
            closed[user_id] = closed.get(user_id, frozenset()) | {room.id}
    return closed


@dataclass(frozen=True)
class RoomList:
    waiting: list[RoomSnapshot]
    waiting_count: int
    playing: list[RoomSnapshot]
    playing_count: int
    #: By user, the waiting rooms that a block keeps them out of.
    closed: dict[int | None, frozenset[str]]

    @classmethod
    def load(cls, club_id: str | None, boards: int, *, with_waiting: bool = True) -> "RoomList":
        waiting, waiting_count = list[RoomSnapshot](), 0
        if with_waiting:
            waiting, waiting_count = listing.newest_waiting(
                club_id, MAX_WAITING, room_rows.last_drawn
            )
        playing, playing_count = listing.newest_matches(club_id, boards, room_rows.last_drawn)
        return cls(waiting, waiting_count, playing, playing_count, _closed(waiting))

    def closed_to(self, user_id: int | None) -> frozenset[str]:
        return self.closed.get(user_id, frozenset())

    def waiting_for(self, user_id: int | None) -> list[RoomSnapshot]:
        closed = self.closed_to(user_id)
        return [room for room in self.waiting if room.id not in closed]

    def counts(self, user_id: int | None) -> dict[str, int]:
        waiting = self.waiting_count - len(self.closed_to(user_id))
        return {"waiting": waiting, "playing": self.playing_count}

    def rows(self, user_id: int | None) -> dict[str, list[str]]:
        """In the active language. Readers share them, so they hold no CSRF token."""
        waiting = [room_rows.row(room, "lobby/waiting.html") for room in self.waiting_for(user_id)]
        playing = [room_rows.row(room, "lobby/playing.html") for room in self.playing]
        return {"waiting": waiting, "playing": playing or [render_to_string("lobby/playing.html")]}

    def for_page(self, user_id: int | None) -> dict[str, Any]:
        html = {name: mark_safe("".join(rows)) for name, rows in self.rows(user_id).items()}
        return {"counts": self.counts(user_id), "html": html}
