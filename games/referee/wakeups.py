"""Rooms in which the server itself must act at once.

Its action is another command, so it waits in a queue here until `sweeper.py` takes it. A process
that serves no sockets queues nothing: the servers find the room by its deadline or its next load.
"""

import asyncio

from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import deadlines
from games.runtime import background
from games.runtime.site_time import clock

for_bots: asyncio.Queue[RoomSnapshot] = asyncio.Queue()
for_presence: asyncio.Queue[RoomSnapshot] = asyncio.Queue()
#: The rooms that are in `for_presence`, or are being woken.
waking: set[str] = set()


def start_bots(room: RoomSnapshot) -> None:
    if background.is_serving() and deadlines.bots_to_act(room):
        for_bots.put_nowait(room)


def check_presence(room: RoomSnapshot) -> None:
    """A match starts when its last player comes, and an offer lapses when its maker goes.

    Every snapshot that is loaded or committed is checked, so that a missed change is found later.
    """
    if room.id in waking or not background.is_serving():
        return
    if deadlines.is_due_by_presence(room, clock.peek()):
        waking.add(room.id)
        for_presence.put_nowait(room)
