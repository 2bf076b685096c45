"""Keeps a game's failure in its own room."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from accounts.capacity import admission
from accounts.refusals import Refusal
from games.rules import Illegal
from games.rules.contract import AnyGame
from games.runtime import background

T = TypeVar("T")

#: A thread cannot be killed, so this bounds how many one game can leave hanging.
THREADS_PER_GAME = 32

_threads: dict[str, threading.Semaphore] = defaultdict(
    lambda: threading.Semaphore(THREADS_PER_GAME)
)


class GameFault(Exception):
    """A game's rules or bot raised, or took too long."""


async def _in_thread(game: AnyGame, work: Callable[[], T]) -> T:
    await admission.leave()
    slots = _threads[game.id]
    if not slots.acquire(blocking=False):
        raise TimeoutError("too many of this game's calls have not returned")

    def run() -> T:
        try:
            return work()
        finally:
            slots.release()

    done = background.on_own_thread(run, f"caro-rules-{game.id}")
    return await asyncio.wait_for(done, game.patience_seconds)


async def call_rules(game: AnyGame, work: Callable[[], T]) -> T:
    """Run code that calls a game's rules. Raises only `Refusal` or `GameFault`."""
    try:
        return work() if game.quick else await _in_thread(game, work)
    except Refusal:
        raise
    except Illegal as error:
        raise Refusal("illegal", error.reason) from None
    except Exception as error:
        raise GameFault(game.id) from error
