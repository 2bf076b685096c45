"""The one thread that writes. Small writes share a transaction, and go ahead of other work.

Jobs with the same `key` run in the order given. The referee's key is the room.
"""

import asyncio
import logging
import queue
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from django.db import Error, connection

from games.runtime import storage_failures

T = TypeVar("T")
Item = TypeVar("Item")

MAX_BATCH = 256

logger = logging.getLogger(__name__)


class _Job(NamedTuple):
    work: Callable[..., Any]
    done: asyncio.Future[Any]
    key: str | None
    urgent: bool = False
    #: If there is one, `work` takes a list of such items.
    item: Any = None


class _Writer(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="caro-writer", daemon=True)
        self.arriving: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._others: deque[_Job] = deque()

    def run(self) -> None:
        # By turns, so that a batch waits for one other job at most, however many are queued.
        while True:
            for batch in self._take_batches():
                _run_batch(batch)
            if self._others:
                job = self._others.popleft()
                if job.item is None:
                    _report([job], [_attempt(job.work, may_rehearse=job.key is not None)])
                else:
                    _run_batch([job])

    def _take_batches(self) -> list[list[_Job]]:
        """Sets other jobs aside, and waits only if there is nothing at all to do."""
        batches: dict[object, list[_Job]] = defaultdict(list)
        # Within a key nothing overtakes, or a timeout could beat a winning move made in time.
        held, taken = {job.key for job in self._others}, 0
        while taken < MAX_BATCH and not (self.arriving.empty() and (taken or self._others)):
            job = self.arriving.get()
            if job.item is not None and job.key not in held:
                batches[job.work].append(job)
                taken += 1
            elif job.urgent:
                self._others.appendleft(job)
            else:
                self._others.append(job)
                held.add(job.key)
        return list(batches.values())


def _attempt(work: Callable[[], Any], *, may_rehearse: bool) -> Any:
    """The result, or the exception."""
    try:
        return work()
    except Exception as error:
        if isinstance(error, Error):
            storage_failures.note(error, work if may_rehearse else None)
            # This thread keeps its connection, so a broken one must be let go.
            with suppress(Error):
                connection.close()
        return error


def _run_batch(jobs: list[_Job]) -> None:
    results = _attempt(partial(jobs[0].work, [job.item for job in jobs]), may_rehearse=True)
    if not isinstance(results, Exception):
        _report(jobs, results)
    elif len(jobs) == 1:
        _report(jobs, [results])
    else:
        logger.warning("A batch of %d failed and is retried in halves: %s", len(jobs), results)
        _run_batch(jobs[: len(jobs) // 2])
        _run_batch(jobs[len(jobs) // 2 :])


def _report(jobs: list[_Job], results: Sequence[Any]) -> None:
    by_loop = defaultdict(list)
    for job, result in zip(jobs, results, strict=True):
        by_loop[job.done.get_loop()].append((job.done, result))
    for loop, outcomes in by_loop.items():
        # A management command's loop may have closed meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_resolve, outcomes)


def _resolve(outcomes: list[tuple[asyncio.Future[Any], Any]]) -> None:
    for done, outcome in outcomes:
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)


@cache
def _writer() -> _Writer:
    writer = _Writer()
    writer.start()
    return writer


def run(
    work: Callable[[], T], *, key: str | None = None, urgent: bool = False
) -> asyncio.Future[T]:
    """Work with a key must be one transaction: after a full disk it is tried and rolled back."""
    done = asyncio.get_running_loop().create_future()
    _writer().arriving.put(_Job(work, done, key, urgent))
    return done


def run_in_batch(
    work: Callable[[list[Item]], Sequence[T]], item: Item, *, key: str
) -> asyncio.Future[T]:
    """`work` writes all waiting items in one transaction, and returns a result for each."""
    done = asyncio.get_running_loop().create_future()
    _writer().arriving.put(_Job(work, done, key, False, item))
    return done
