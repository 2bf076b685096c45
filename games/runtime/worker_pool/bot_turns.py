"""Asks the worker pool for a bot's action."""

import logging
import time
from functools import partial
from typing import Any

from django.conf import settings

from games.runtime.worker_pool import engines, pool

LONGEST_THOUGHT_SECONDS = 2.8
#: Allowed on top of a job's own time, for a busy machine or a worker that is loading the engines.
OVERRUN_SECONDS = 3
#: A level that usually thinks for longer than this must not hold up the quicker ones.
SHORT_TURN_SECONDS = 1
_WARM_UP_SECONDS = 30

logger = logging.getLogger(__name__)
#: Each with its game, as the workers' answers have shown them.
_slow_levels: set[tuple[str, str]] = set()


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
    is_long = (game_id, level) in _slow_levels
    if is_long:
        load = partial(engines.start_loading, settings.CARO_DATA_DIR)
        pool.start_spare_if_full(load, _WARM_UP_SECONDS)
    ask = partial(
        pool.run,
        engines.take_turn,
        settings.CARO_DATA_DIR,
        engines.Turn(game_id, view, seat, level, time.time(), seconds),
        priority=pool.Priority.LONG_TURN if is_long else pool.Priority.TURN,
        timeout_seconds=seconds + OVERRUN_SECONDS,
    )
    try:
        answer = await ask()
    except ChildProcessError as error:
        logger.warning("A bot of %s is asked again, because %s", game_id, error)
        answer = await ask()
    if answer.usual_seconds > SHORT_TURN_SECONDS:
        _slow_levels.add((game_id, level))
    return answer.action
