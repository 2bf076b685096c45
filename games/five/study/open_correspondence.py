"""This process's list of the running correspondence games, which are too many to read each time."""

import threading
from collections.abc import Sequence

from games.five.study import sieve
from games.five.study.likeness import stored_moves
from games.models import Room, Status
from games.rules.caro import Caro
from games.runtime.site_time import clock

#: A change is dated before it is committed, so each look goes back this far before the last.
OVERLAP_MS = 60_000
#: So few are compared one by one.
FEW = 100


class OpenCorrespondence:
    """It may name a game that has ended, so the caller reads the games that it is given."""

    def __init__(self) -> None:
        self._openings: dict[str, bytes] = {}
        self._read_at: int | None = None
        self._lock = threading.Lock()

    def like(self, moves: Sequence[str]) -> list[str]:
        """The rooms whose game the position could be a copy of."""
        with self._lock:
            self._catch_up()
            if len(self._openings) <= FEW:
                return list(self._openings)
            return sieve.sift(self._openings, moves)

    def _catch_up(self) -> None:
        """From the database, since any process may have changed a game."""
        now, rooms = clock.peek(), Room.objects.filter(correspondence=True, game=Caro.id)
        if self._read_at is None:
            rooms = rooms.filter(status=Status.PLAYING)
        else:
            rooms = rooms.filter(changed_at__gte=min(self._read_at, now) - OVERLAP_MS)
        rows = rooms.values_list("id", "status", "match__format_version", "match__state")
        for room_id, status, version, state in rows:
            if status == Status.PLAYING and version == Caro.format_version:
                self._openings[room_id] = sieve.opening_of(stored_moves(state))
            else:
                self._openings.pop(room_id, None)
        self._read_at = now
