"""The public rooms, as the home page shows them and as the lobby socket updates them."""

from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string

from games import listing
from games.models import Status
from games.presenting.reader import Reader
from games.presenting.rooms import heading, room_state
from games.referee.table import Table

MAX_WAITING = 30
#: How many games each page shows boards of.
BOARDS = {"rooms": 4, "games": 24}


def card(table: Table, user_id: int | None = None) -> dict[str, Any]:
    reader = Reader.at(table)
    state = reader.data(room_state(table, table.seat_of(user_id), reader))
    others = [seat for n, seat in enumerate(state["seats"]) if seat["name"] and n != state["you"]]
    return {"game": table.game, "state": state, "others": others, **heading(table, reader)}


@dataclass(frozen=True)
class RoomList:
    waiting: list[Table]
    waiting_count: int
    playing: list[Table]
    playing_count: int

    @classmethod
    def load(cls, topic: str) -> "RoomList":
        waiting = listing.public_rooms().filter(status=Status.WAITING)
        playing = listing.public_matches()
        shown = listing.first_tables(waiting, MAX_WAITING)
        return cls(
            shown if topic == "rooms" else [],
            waiting.count() if len(shown) == MAX_WAITING else len(shown),
            listing.first_tables(playing, BOARDS[topic]),
            playing.count(),
        )

    def frame(self, topic: str) -> dict[str, Any]:
        """In the active language. It is the same for every reader, so it holds no CSRF token."""
        waiting, playing = ([card(table) for table in t] for t in (self.waiting, self.playing))
        return {
            "type": topic,
            "waiting": [entry["state"] for entry in waiting],
            "playing": [entry["state"] for entry in playing],
            "counts": {"waiting": self.waiting_count, "playing": self.playing_count},
            "html": {
                "waiting": render_to_string("lobby/waiting.html", {"cards": waiting}),
                "playing": render_to_string("lobby/playing.html", {"cards": playing}),
            },
        }
