"""Whose turn it is in a correspondence game, kept on the seats so that a query can count turns."""

from django.dispatch import Signal

from games.models import Seat
from games.referee.judging.snapshot import RoomSnapshot

#: Sent with `room_id`, inside the transaction that saves any change of a correspondence game.
room_changing = Signal()


def _deadlines(room: RoomSnapshot) -> dict[int, int]:
    """By seat, for the people whose clocks run."""
    timers = room.progress.timers if room.is_running else ()
    return {
        seat: timer.since + timer.left
        for seat, timer in enumerate(timers)
        if timer.since is not None and seat in room.people_seats
    }


def save(before: RoomSnapshot, room: RoomSnapshot) -> None:
    """A turn of several steps, such as a run of rolls, is one turn."""
    earlier, deadlines = _deadlines(before), _deadlines(room)
    seats = Seat.objects.filter(room=room.id)
    seats.filter(number__in=earlier.keys() - deadlines).update(turn_seq=None, turn_ends_at=None)
    for seat, ends_at in deadlines.items():
        began = {} if seat in earlier else {"turn_seq": room.seq}
        seats.filter(number=seat).update(turn_ends_at=ends_at, **began)
    room_changing.send(None, room_id=room.id)
