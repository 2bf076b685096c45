"""Has the engine analyse a position, in the worker pool."""

import logging
from typing import Any

from django.conf import settings

from games.five.engine.questions import Findings, Query
from games.runtime.worker_pool import engines, pool
from games.runtime.worker_pool.bot_turns import OVERRUN_SECONDS

MOST_WAITING_QUERIES = 16

logger = logging.getLogger(__name__)


class Busy(Exception):
    """The engine is still compiling, or too much analysis is waiting. Try again later."""


async def ask(function: str, question: object, seconds: float) -> Any:
    """`function` is "module:name", because importing it would load the compiler into the server."""
    if pool.waiting(pool.Priority.ANALYSIS) >= MOST_WAITING_QUERIES:
        raise Busy
    try:
        answer = await pool.run(
            engines.call_if_loaded,
            settings.CARO_DATA_DIR,
            function,
            question,
            priority=pool.Priority.ANALYSIS,
            timeout_seconds=seconds + engines.LOADING_SECONDS + OVERRUN_SECONDS,
        )
    except ChildProcessError as error:
        logger.warning("An analysis was lost, because %s", error)
        raise Busy from error
    if answer is None:
        raise Busy
    return answer


async def analyse(query: Query) -> Findings:
    findings: Findings = await ask("games.five.engine.analysis:analyse", query, query.seconds)
    return findings
