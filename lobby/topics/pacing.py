"""Sends a crowd its news at a steady rate, so that the cost does not grow with the crowd.

Sockets queue for a turn. Whatever has piled up for one by then goes in a single frame. With few
sockets a turn comes at once.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache

from games.live.connection import Connection
from games.runtime import background

#: Gives the frames that are due, when the socket's turn has come.
News = Callable[[], list[str]]

TURNS_PER_SECOND = 500
_AT_ONCE = 10

_queue: OrderedDict[Connection, dict[Hashable, News]] = OrderedDict()
_wake = asyncio.Event()


def merged(frames: list[str]) -> str:
    return frames[0] if len(frames) == 1 else f'{{"type":"batch","frames":[{",".join(frames)}]}}'


def send_in_turn(socket: Connection, source: Hashable, news: News) -> None:
    """A turn asks each `source` once."""
    _queue.setdefault(socket, {})[source] = news
    _wake.set()


async def give_turns() -> None:
    """To the next few sockets."""
    for _ in range(min(_AT_ONCE, len(_queue))):
        socket, sources = _queue.popitem(last=False)
        if frames := [frame for news in sources.values() for frame in news()]:
            await socket.send_frame(merged(frames))


async def _serve() -> None:
    await _wake.wait()
    while _queue:
        await give_turns()
        await asyncio.sleep(_AT_ONCE / TURNS_PER_SECOND)
    _wake.clear()


@cache
def start() -> None:
    """Harmless to repeat."""
    background.repeat(_serve, 0)
