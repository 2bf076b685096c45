"""Closes the sockets of a sign-in that has ended, of a revoked token, and of a banned user."""

import asyncio
from collections.abc import Iterable

from accounts.sign_in.identity import lapsed
from games.live.connection import signed_in
from games.runtime import database
from games.runtime.relay import Bulletin

#: In case the news was lost.
CHECK_SECONDS = 20
#: Checked a few at a time, with a pause, so that games never wait behind it.
_SOCKETS_PER_QUERY = 100
_PAUSE_SECONDS = 0.1


async def _check(user_ids: Iterable[int]) -> None:
    sockets = [socket for user_id in user_ids for socket in signed_in.get(user_id, ())]
    for start in range(0, len(sockets), _SOCKETS_PER_QUERY):
        await asyncio.sleep(_PAUSE_SECONDS if start else 0)
        some = sockets[start : start + _SOCKETS_PER_QUERY]
        refusals = await database.read(lapsed, {socket.identity for socket in some})
        for socket in some:
            if refusal := refusals.get(socket.identity):
                await socket.expel(refusal)


#: Takes the users whose sockets every process is to check.
changed: Bulletin[int] = Bulletin("access", _check)


async def check_everyone() -> None:
    await _check(list(signed_in))
