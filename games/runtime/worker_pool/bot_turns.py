"""Asks the worker pool for a bot's action."""

import logging
import time
from functools import partial
from typing import Any

from django.conf import settings

from games.runtime.worker_pool import engines, pool

LONGEST_THOUGHT_SECONDS = 2.8
#: Allowed on top of a job's own time, for a worker that has to start first.
OVERRUN_SECONDS = 3
_WARM_UP_SECONDS = 30

logger = logging.getLogger(__name__)


async def warm_up() -> None:
    """Has the first worker load the engines, or compile them, before anybody waits for it."""
    await pool.run(
        engines.start_loading,
        settings.CARO_DATA_DIR,
        priority=pool.Priority.TURN,
        timeout_seconds=_WARM_UP_SECONDS,
    )


async def think(
    game_id: str, view: Any, seat: int, level: str, limit_seconds: float = LONGEST_THOUGHT_SECONDS
) -> dict[str, Any]:
    seconds = min(limit_seconds, LONGEST_THOUGHT_SECONDS)
    ask = partial(
        pool.run,
        engines.take_turn,
        settings.CARO_DATA_DIR,
        engines.Turn(game_id, view, seat, level, time.time(), seconds),
        priority=pool.Priority.TURN,
        timeout_seconds=seconds + OVERRUN_SECONDS,
    )
    try:
        return await ask()
    except ChildProcessError as error:
        logger.warning("A bot of %s is asked again, because %s", game_id, error)
        return await ask()
