"""Lets a game's own app keep the computer away from a position that people are playing."""

from django.dispatch import Signal

from games.referee import database
from games.referee.table import Table

#: Sent on a reader thread, by the game's class and with `table`, before the computer takes a seat
#: there or gives a hint. A receiver objects by raising `Refusal`.
computer_wanted = Signal()


async def check(table: Table) -> None:
    sender = type(table.game)
    if any(seat.bot for seat in table.seats) and computer_wanted.has_listeners(sender):
        await database.read(computer_wanted.send, sender, table=table)
