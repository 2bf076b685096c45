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
    #: Rare work that many people wait for, such as pairing a round.
    PROMPT = auto()
    ANALYSIS = auto()


@dataclass
class _Job:
    call: Callable[[], Any]
    priority: Priority
    timeout_seconds: float
    answer: Future[Any] = field(default_factory=Future)


_lock = threading.Lock()
_threads = ThreadPoolExecutor(WORKERS, "caro-worker")
#: The last one used is the next, so a quiet site never starts the others.
_idle = [Worker() for _ in range(WORKERS)]
_queues: dict[Priority, deque[_Job]] = {priority: deque() for priority in Priority}
_in_background: set[Worker] = set()


async def run(
    function: Callable[[*Arguments], Result],
    *arguments: *Arguments,
    priority: Priority,
    timeout_seconds: float,
) -> Result:
    """The function travels by name, so its module must import no Django. The rest is pickled.

    The time-out starts when a worker takes the job. Any failure raises `ChildProcessError`.
    """
    await admission.leave()
    job = _Job(partial(function, *arguments), priority, timeout_seconds)
    with _lock:
        _queues[priority].append(job)
        _hand_out()
    return await asyncio.wrap_future(job.answer)


def waiting(priority: Priority) -> int:
    return len(_queues[priority])


def is_idle() -> bool:
    return len(_idle) == WORKERS


def stop_idle_workers() -> None:
    with _lock:
        for worker in _idle:
            worker.stop()


def _next_job() -> _Job | None:
    allowed = list(Priority) if len(_in_background) < BACKGROUND_WORKERS else [Priority.TURN]
    return next((_queues[priority].popleft() for priority in allowed if _queues[priority]), None)


def _hand_out() -> None:
    while _idle and (job := _next_job()):
        if job.answer.set_running_or_notify_cancel():
            worker = _idle.pop()
            if job.priority is not Priority.TURN:
                _in_background.add(worker)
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
        _idle.append(worker)
        _hand_out()
    reply()
