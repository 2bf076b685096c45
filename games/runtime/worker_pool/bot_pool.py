"""Shares a few worker processes between bots' turns and analysis. Turns go first."""

import asyncio
import logging
import threading
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import msgspec

from accounts.capacity import admission, cores
from games.five.engine.questions import Findings, Query
from games.runtime.worker_pool.bot_process import Worker
from games.runtime.worker_pool.bot_worker import LOADING_SECONDS, Analysis, Turn

WORKERS = min(4, cores.share())
#: Where there are several workers, analysis leaves one free for turns.
ANALYSTS = max(1, WORKERS - 1)
MOST_WAITING_QUERIES = 16
LONGEST_THOUGHT = 2.8
OVERRUN_SECONDS = 3

logger = logging.getLogger(__name__)


class Busy(Exception):
    """The engine is still compiling, or too much analysis is waiting. Try again later."""


class _Pool:
    def __init__(self) -> None:
        #: The last one used is the next, so a quiet site never starts the others.
        self.idle = [Worker() for _ in range(WORKERS)]
        self.turns: deque[tuple[Turn | Analysis, Future[bytes]]] = deque()
        self.queries: deque[tuple[Turn | Analysis, Future[bytes]]] = deque()
        self.analysing = 0
        self.lock = threading.Lock()
        self.threads = ThreadPoolExecutor(WORKERS, "caro-bot")

    async def submit(self, job: Turn | Analysis) -> bytes:
        await admission.leave()
        answer: Future[bytes] = Future()
        with self.lock:
            (self.turns if isinstance(job, Turn) else self.queries).append((job, answer))
            self._hand_out()
        return await asyncio.wrap_future(answer)

    def _hand_out(self) -> None:
        while self.idle and (self.turns or (self.queries and self.analysing < ANALYSTS)):
            job, answer = (self.turns or self.queries).popleft()
            if not answer.set_running_or_notify_cancel():
                continue
            if isinstance(job, Turn):
                # Under load bots think less, so that the queue does not grow.
                job.share = WORKERS / (WORKERS + len(self.turns))
            self.analysing += isinstance(job, Analysis)
            self.threads.submit(self._run, self.idle.pop(), job, answer)

    def _run(self, worker: Worker, job: Turn | Analysis, answer: Future[bytes]) -> None:
        seconds = job.limit if isinstance(job, Turn) else job.query.seconds + LOADING_SECONDS
        try:
            reply: bytes | Exception = worker.ask(job, seconds + OVERRUN_SECONDS)
        except Exception as error:
            reply = error
        with self.lock:
            self.analysing -= isinstance(job, Analysis)
            self.idle.append(worker)
            self._hand_out()
        if isinstance(reply, Exception):
            answer.set_exception(reply)
        else:
            answer.set_result(reply)


_pool = _Pool()


def warm_up() -> None:
    """Have the first worker load the engines, or compile them, before anybody waits for it."""
    with _pool.lock:
        _pool.idle[-1].running()


async def think(
    game_id: str, view: Any, seat: int, level: str, limit: float = LONGEST_THOUGHT
) -> dict[str, Any]:
    turn = Turn(game_id, view, seat, level, time.time(), min(limit, LONGEST_THOUGHT))
    try:
        answer = await _pool.submit(turn)
    except ChildProcessError as error:
        logger.warning("A bot of %s is asked again, because %s", game_id, error)
        answer = await _pool.submit(turn)
    return msgspec.json.decode(answer, type=dict[str, Any])


async def analyse(query: Query) -> Findings:
    if len(_pool.queries) >= MOST_WAITING_QUERIES:
        raise Busy
    try:
        findings = msgspec.json.decode(await _pool.submit(Analysis(query)), type=Findings | None)
    except ChildProcessError as error:
        logger.warning("An analysis was lost, because %s", error)
        raise Busy from error
    if findings is None:
        raise Busy
    return findings
