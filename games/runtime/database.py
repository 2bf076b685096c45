"""The threads on which the event loop's queries run: a few readers, and one writer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

from games.runtime import writer

P = ParamSpec("P")
T = TypeVar("T")

_readers = ThreadPoolExecutor(3, "caro-reader")
_for_handshakes = ThreadPoolExecutor(2, "caro-reader-handshake")
_others = ThreadPoolExecutor(2, "caro-blocking")


def _attempt(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        # These threads keep their connection, so a broken one must be let go.
        connection.close()
        raise


def _read(work: Callable[[], T]) -> T:
    try:
        return _attempt(work)
    except (InterfaceError, OperationalError):
        return _attempt(work)


async def read(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    bound = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_readers, _read, bound)


async def read_for_handshake(work: Callable[[], T]) -> T:
    """On threads of its own, so that a crowd of new sockets holds up no game."""
    return await asyncio.get_running_loop().run_in_executor(_for_handshakes, _read, work)


async def run_blocking(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For writes that are no part of a match and may wait on Redis. They are not retried."""
    bound = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_others, _attempt, bound)


async def write(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """On the thread that commits moves, so that neither ever waits for SQLite's lock."""
    return await writer.run(partial(work, *args, **kwargs))
