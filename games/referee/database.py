"""The threads on which the event loop's queries run: a few readers, and one writer."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

from games.referee import batch_sql
from games.referee.records import Record

P = ParamSpec("P")
T = TypeVar("T")

MAX_BATCH = 256

logger = logging.getLogger(__name__)
_readers = ThreadPoolExecutor(4, "caro-reader")
_others = ThreadPoolExecutor(2, "caro-aside")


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


async def aside(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For writes that are no part of a match and may wait on Redis. They are not retried."""
    bound = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_others, _attempt, bound)


class _Job(NamedTuple):
    work: Record | Callable[[], Any]
    done: asyncio.Future[Any]


_Outcome = tuple[asyncio.Future[Any], Any]


class _Writer(threading.Thread):
    """Commits all the moves that are waiting in one transaction, and so with one disk flush."""

    def __init__(self) -> None:
        super().__init__(name="caro-writer", daemon=True)
        self.jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()

    def run(self) -> None:
        while True:
            jobs = [self.jobs.get()]
            while len(jobs) < MAX_BATCH and not self.jobs.empty():
                jobs.append(self.jobs.get())
            moves = [(job.work, job.done) for job in jobs if isinstance(job.work, Record)]
            if moves:
                _report(_commit_moves(moves))
            for work, done in jobs:
                if not isinstance(work, Record):
                    _report([(done, _outcome_of(work))])


def _outcome_of(work: Callable[[], Any]) -> Any:
    try:
        return _attempt(work)
    except Exception as error:
        return error


def _commit_moves(moves: list[tuple[Record, asyncio.Future[Any]]]) -> list[_Outcome]:
    first_in_room = {record.move["room_id"]: record for record, _ in reversed(moves)}
    won = _outcome_of(partial(batch_sql.commit, list(first_in_room.values())))
    if not isinstance(won, Exception):
        winners = {id(first_in_room[room_id]) for room_id in won}
        return [(done, id(record) in winners) for record, done in moves]
    if len(moves) == 1:
        return [(moves[0][1], won)]
    logger.warning("A batch of %d moves failed and is retried in halves: %s", len(moves), won)
    middle = len(moves) // 2
    _report(_commit_moves(moves[:middle]))
    return _commit_moves(moves[middle:])


def _report(outcomes: list[_Outcome]) -> None:
    for loop in {done.get_loop() for done, _ in outcomes}:
        if not loop.is_closed():
            loop.call_soon_threadsafe(_resolve, [o for o in outcomes if o[0].get_loop() is loop])


def _resolve(outcomes: list[_Outcome]) -> None:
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


def _submit(work: Record | Callable[[], Any]) -> asyncio.Future[Any]:
    done = asyncio.get_running_loop().create_future()
    _writer().jobs.put(_Job(work, done))
    return done


async def append(record: Record) -> bool:
    """Commit an ordinary move. False if another change took its place."""
    return bool(await _submit(record))


async def write(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run other writes on the same thread, so that they never wait for SQLite's lock."""
    result: T = await _submit(partial(work, *args, **kwargs))
    return result
