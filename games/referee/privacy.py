"""Rooms follow an event that has become private."""

from django.db import transaction
from django.dispatch import Signal

from games.models import Room
from games.referee import announcing
from games.referee.store import revisions
from games.runtime import background

#: With `room_ids`, in the transaction that makes them private.
rooms_hidden = Signal()


def hide_rooms(origin_kind: str, origin_id: str) -> None:
    """Or the lobby and the players' profiles would go on leading to the event."""
    rooms = Room.objects.filter(origin_kind=origin_kind, origin_id=origin_id, private=False)
    room_ids = set(rooms.values_list("id", flat=True))
    revisions.revise(room_ids)
    rooms.update(private=True)
    rooms_hidden.send(Room, room_ids=room_ids)
    transaction.on_commit(lambda: background.from_any_thread(announcing.announce_revised, room_ids))
