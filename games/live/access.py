"""Closes a socket whose sign-in has ended, or whose user is banned, shut out or has left a club."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from accounts.entry import insiders
from accounts.membership.meeting import Circle, circles_of
from accounts.sign_in.identity import lapsed
from games.live.connection import Connection, everyone, signed_in
from games.runtime import database
from games.runtime.relay import Bulletin

#: In case the news was lost.
CHECK_SECONDS = 20
#: Checked a few at a time, with a pause, so that games never wait behind it.
_SOCKETS_PER_QUERY = 100
_PAUSE_SECONDS = 0.1
#: The round of everyone is in no hurry, and each row that it reads costs the event loop the GIL.
_ROUND_PAUSE_SECONDS = 0.5


async def _follow_clubs(socket: Connection, circle: Circle) -> None:
    before = socket.identity.circle
    if before.pupil_of != circle.pupil_of or not before.clubs <= circle.clubs:
        # The client connects again, and is then asked afresh about all that it followed.
        await socket.send_off()
    elif before != circle:
        socket.identity = replace(socket.identity, circle=circle)


async def _check(user_ids: Iterable[int], pause: float = _PAUSE_SECONDS) -> None:
    sockets = [socket for user_id in user_ids for socket in signed_in.get(user_id, ())]
    for start in range(0, len(sockets), _SOCKETS_PER_QUERY):
        await asyncio.sleep(pause if start else 0)
        some = sockets[start : start + _SOCKETS_PER_QUERY]
        refusals = await database.read(lapsed, {socket.identity for socket in some})
        circles = await database.read(circles_of, {s.identity.user_id or 0 for s in some})
        for socket in some:
            if refusal := refusals.get(socket.identity):
                await socket.expel(refusal)
            else:
                await _follow_clubs(socket, circles[socket.identity.user_id or 0])


#: Takes the users whose sockets every process is to check.
changed: Bulletin[int] = Bulletin("access", _check)


async def check_everyone() -> None:
    for socket in [socket for socket in everyone if socket.is_outsider()]:
        await socket.expel(insiders.closed_refusal())
    await _check(list(signed_in), _ROUND_PAUSE_SECONDS)
