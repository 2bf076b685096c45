"""Lets a game's own app keep the computer away from a position that people are playing."""

from django.dispatch import Signal

from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database

#: Sent on a reader thread, by the game's class and with `room`, before the computer takes a seat
#: there or gives a hint. A receiver objects by raising `Refusal`.
computer_wanted = Signal()


async def check(room: RoomSnapshot) -> None:
    sender = type(room.game)
    if any(seat.bot for seat in room.seats) and computer_wanted.has_listeners(sender):
        await database.read(computer_wanted.send, sender, room=room)
