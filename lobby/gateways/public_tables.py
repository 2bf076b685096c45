"""The public tables that the clients list."""

from games import listing
from games.models import Status
from games.referee.judging.snapshot import RoomSnapshot

#: Of those that wait, and again of those being played.
MAX_LISTED = 50


def public_tables(user_id: int | None, **conditions: object) -> list[RoomSnapshot]:
    """The newest whose rooms meet the conditions, those that wait first."""
    waiting = listing.open_to(user_id, listing.public_rooms().filter(status=Status.WAITING))
    return [
        room
        for rooms in (waiting, listing.public_matches())
        for room in listing.first_snapshots(rooms.filter(**conditions), MAX_LISTED)
    ]
