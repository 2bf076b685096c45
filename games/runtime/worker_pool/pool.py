"""Runs plain-Python functions in a few worker processes, the most urgent first."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from accounts.capacity import admission, cores
from games.runtime.worker_pool.process import Worker

WORKERS = min(4, cores.share())
#: How many may run anything but turns. Where there are several workers, one stays free for turns.
BACKGROUND_WORKERS = max(1, WORKERS - 1)

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Priority(Enum):
    #: A bot's move or a hint: a game's clock may be running.
    TURN = auto()
    #: A turn that takes seconds. It keeps its place among the turns, but never gets the spare.
    LONG_TURN = auto()
    #: Rare work that many people wait for, such as pairing a round.
    PROMPT = auto()
    ANALYSIS = auto()


@dataclass(eq=False)
class _Job:
    call: Callable[[], Any]
    priority: Priority
    timeout_seconds: float
    answer: Future[Any] = field(default_factory=Future)


@dataclass
class _Spare:
    worker: Worker
    is_started: bool = False
    is_idle: bool = False


_lock = threading.Lock()
_threads = ThreadPoolExecutor(WORKERS + 1, "caro-worker")
#: The last one used is the next, so a quiet site never starts the others.
_idle = [Worker() for _ in range(WORKERS)]
_queues: dict[Priority, deque[_Job]] = {priority: deque() for priority in Priority}
_queues[Priority.LONG_TURN] = _queues[Priority.TURN]
_in_background: set[Worker] = set()
#: One more than there are cores, so that short turns need not wait for long ones.
_spare = _Spare(Worker())


async def run(
    function: Callable[[*Arguments], Result],
    *arguments: *Arguments,
    priority: Priority,
    timeout_seconds: float,
) -> Result:
    """The function travels by name, so its module must import no Django. The rest is pickled.

    The time-out starts when a running worker takes the job. Any failure raises `ChildProcessError`.
    """
    await admission.leave()
    job = _Job(partial(function, *arguments), priority, timeout_seconds)
    with _lock:
        _queues[priority].append(job)
        _hand_out()
    return await asyncio.wrap_future(job.answer)


def start_spare_if_full(first_call: Callable[[], object], timeout_seconds: float) -> None:
    """Call it before a long turn. Most sites never need the spare, and so save its memory."""
    with _lock:
        if len(_idle) <= 1 and not _spare.is_started:
            _spare.is_started = True
            _start(_spare.worker, _Job(first_call, Priority.TURN, timeout_seconds))


def waiting(priority: Priority) -> int:
    return len(_queues[priority])


def is_idle() -> bool:
    return len(_idle) == WORKERS


def stop_idle_workers() -> None:
    with _lock:
        for worker in _idle:
            worker.stop()
        if _spare.is_idle:
            _spare.worker.stop()
            _spare.is_started = _spare.is_idle = False


def _next_job() -> _Job | None:
    allowed = list(Priority) if len(_in_background) < BACKGROUND_WORKERS else [Priority.TURN]
    return next((_queues[priority].popleft() for priority in allowed if _queues[priority]), None)


def _next_short_turn() -> _Job | None:
    turns = _queues[Priority.TURN]
    if job := next((turn for turn in turns if turn.priority is Priority.TURN), None):
        turns.remove(job)
    return job


def _hand_out() -> None:
    while _idle and (job := _next_job()):
        if job.answer.set_running_or_notify_cancel():
            worker = _idle.pop()
            if job.priority not in (Priority.TURN, Priority.LONG_TURN):
                _in_background.add(worker)
            _start(worker, job)
    while _spare.is_idle and (job := _next_short_turn()):
        if job.answer.set_running_or_notify_cancel():
            _spare.is_idle = False
            _start(_spare.worker, job)


def _start(worker: Worker, job: _Job) -> None:
    _threads.submit(_run, worker, job, WORKERS / (WORKERS + waiting(Priority.TURN)))


def _run(worker: Worker, job: _Job, time_share: float) -> None:
    try:
        result = worker.run(job.call, job.timeout_seconds, time_share)
        reply = partial(job.answer.set_result, result)
    except Exception as error:
        reply = partial(job.answer.set_exception, error)
    # Freed before the reply, so that the caller's next job finds the same warm worker.
    with _lock:
        _in_background.discard(worker)
        if worker is _spare.worker:
            _spare.is_idle = True
        else:
            _idle.append(worker)
        _hand_out()
    reply()
