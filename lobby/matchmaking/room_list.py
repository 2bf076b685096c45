"""The public rooms, as the home page shows them and as the lobby socket updates them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string

from accounts import friends
from games import listing
from games.models import Seat, Status
from games.models.rooms import UNFINISHED
from games.presenting.rooms import heading, room_state
from games.presenting.translator import Translator
from games.referee.judging.snapshot import RoomSnapshot
from lobby.versions import version

MAX_WAITING = 30
#: How many games each page shows boards of.
BOARDS = {"rooms": 3, "games": 24}


def card(room: RoomSnapshot, user_id: int | None = None) -> dict[str, Any]:
    translator = Translator.at(room)
    state = translator.data(room_state(room, room.seat_of(user_id), translator))
    others = [seat for n, seat in enumerate(state["seats"]) if seat["name"] and n != state["you"]]
    return {"game": room.game, "state": state, "others": others, **heading(room, translator)}


def versions_of_own(user_ids: Collection[int]) -> dict[int, str]:
    """For each user, a value that changes whenever "Your games" would."""
    seats = Seat.objects.filter(user__in=user_ids, room__status__in=UNFINISHED).order_by("room")
    rooms: dict[int, list[object]] = {user_id: [] for user_id in user_ids}
    for user_id, *room in seats.values_list("user", "room", "room__seq"):
        rooms[user_id].append(room)
    return {user_id: version(own) for user_id, own in rooms.items()}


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
    def load(cls, topic: str, club_id: str | None = None) -> "RoomList":
        waiting = listing.public_rooms(club_id).filter(status=Status.WAITING)
        playing = listing.public_matches(club_id)
        shown = listing.first_snapshots(waiting, MAX_WAITING)
        return cls(
            shown if topic == "rooms" else [],
            waiting.count() if len(shown) == MAX_WAITING else len(shown),
            listing.first_snapshots(playing, BOARDS[topic]),
            playing.count(),
            _closed(shown),
        )

    def closed_to(self, user_id: int | None) -> frozenset[str]:
        return self.closed.get(user_id, frozenset())

    def frame(self, topic: str, closed: frozenset[str]) -> dict[str, Any]:
        """In the active language. Readers share it, so it holds no CSRF token."""
        waiting = [card(room) for room in self.waiting if room.id not in closed]
        playing = [card(room) for room in self.playing]
        return {
            "type": topic,
            "waiting": [entry["state"] for entry in waiting],
            "playing": [entry["state"] for entry in playing],
            "counts": {"waiting": self.waiting_count - len(closed), "playing": self.playing_count},
            "html": {
                "waiting": render_to_string("lobby/waiting.html", {"cards": waiting}),
                "playing": render_to_string("lobby/playing.html", {"cards": playing}),
            },
        }
