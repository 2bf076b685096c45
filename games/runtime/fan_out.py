"""Sending to many sockets without holding up moves."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


async def in_turns(sockets: Iterable[T], at_once: int = 100) -> AsyncIterator[list[T]]:
    """Lets the loop turn before each group, since only then does Twisted write what it holds."""
    waiting = iter(list(sockets))
    while group := list(islice(waiting, at_once)):
        await asyncio.sleep(0)
        yield group
