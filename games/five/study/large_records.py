"""Work on a large file or tree is done in the worker pool, so that it holds up no game."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from asgiref.sync import async_to_sync
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.five.records.model import Unreadable, result_or_reason
from games.rules import Text
from games.runtime.worker_pool import pool

SMALL_BYTES = 200_000
TIMEOUT_SECONDS = 60
MOST_WAITING = 8

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

logger = logging.getLogger(__name__)


def run(length: int, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """`length` is that of the file or tree. `function` is plain Python, and may be `Unreadable`."""
    if length <= SMALL_BYTES:
        return function(*arguments)
    busy = Refusal("unavailable", _("The site is busy. Try that again."))
    if pool.waiting(pool.Priority.PROMPT) >= MOST_WAITING:
        raise busy
    try:
        result = async_to_sync(pool.run)(
            result_or_reason,
            function,
            arguments,
            priority=pool.Priority.PROMPT,
            timeout_seconds=TIMEOUT_SECONDS,
        )
    except ChildProcessError as error:
        logger.warning("Work on a large game file was lost, because %s", error)
        raise busy from None
    if isinstance(result, Text):
        raise Unreadable(result)
    return result
