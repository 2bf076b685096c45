"""Who may look into a room, for code that has its row and no snapshot."""

from games.models import Room
from games.referee.judging import refusals
from games.referee.store import loading


def require_admitted(room: Room, user_id: int | None) -> None:
    if "watchers" in room.policy:
        snapshot = loading.snapshots([room.id]).get(room.id)
        if snapshot and not snapshot.admits(user_id):
            raise refusals.not_admitted()
