"""Runs the stored jobs that are due. Every process has one runner."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from inspect import iscoroutinefunction
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction

from accounts.refusals import Refusal
from games.runtime import background, database, writer
from games.runtime.processes import PROCESS_ID
from games.runtime.site_time import clock
from jobs import claims, tasks
from jobs.models import Job
from jobs.tasks import Lane, Task

#: For jobs that were put off, or that another process enqueued and did not take.
POLL_SECONDS = 0.5
RENEW_SECONDS = 1
#: These are no fault in the code, so they are logged without a traceback.
_OUTSIDE_FAULTS = (OSError, Refusal, InterfaceError, OperationalError)

logger = logging.getLogger(__name__)


def _call_and_disconnect(task: Task, job: Job) -> None:
    with closing(connection):
        task.handler(**job.arguments)


class Runner:
    def __init__(self, process: str = PROCESS_ID) -> None:
        self._process = process
        self._running: dict[int, Lane] = {}
        #: Of jobs that have ended, until that is stored.
        self._outcomes: dict[int, BaseException | None] = {}
        self._renewed_at = 0.0
        self._wanted = asyncio.Event()

    async def wake(self) -> None:
        self._wanted.set()

    async def serve(self) -> None:
        while True:
            self._wanted.clear()
            await self._take_turn()
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._wanted.wait()

    def _free_places(self) -> dict[Lane, int]:
        taken = Counter(self._running.values())
        lanes = {task.lane for task in tasks.registry.values()}
        return {lane: lane.at_once - taken[lane] for lane in lanes if taken[lane] < lane.at_once}

    async def _take_turn(self) -> None:
        """Store what has ended, keep what runs and claim what is due, in one transaction."""
        due = await database.read(claims.lanes_with_work, self._free_places(), clock.peek())
        places = {lane: free for lane, free in self._free_places().items() if lane in due}
        outcomes, running = dict(self._outcomes), list(self._running)
        renewing = time.monotonic() - self._renewed_at > RENEW_SECONDS
        if renewing:
            self._renewed_at = time.monotonic()
        if not (places or outcomes or (running and renewing)):
            return
        # It ends a rest, and learns of an outage.
        await clock.now()

        @transaction.atomic
        def store() -> tuple[set[int], list[Job]]:
            now = clock.peek()
            locked = claims.finish(outcomes, self._process, now) if outcomes else set()
            if renewing:
                claims.renew([*running, *locked], self._process, now)
            # If this commit's answer is lost, an old outcome must not end a job's next run.
            held = [*running, *outcomes]
            claimed = [claims.claim(*each, self._process, now, held) for each in places.items()]
            return locked, [job for jobs in claimed for job in jobs]

        # Urgent, or claims would lapse behind a long line of games that start or end.
        locked, claimed = await writer.run(store, urgent=True)
        for job_id in outcomes.keys() - locked:
            del self._outcomes[job_id]
            # It may be due again.
            self._wanted.set()
        for job in claimed:
            task = tasks.registry[job.task]
            self._running[job.pk] = task.lane
            background.spawn(self._run(task, job))

    async def _run(self, task: Task, job: Job) -> None:
        outcome: BaseException | None = None
        try:
            await self._call(task, job)
        except (Exception, asyncio.CancelledError) as error:
            # A handler's own cancellation is a failure. This task's means that the site stops.
            if (current := asyncio.current_task()) and current.cancelling():
                raise
            outcome = error
            if not isinstance(error, tasks.RetryLater):
                is_news = not job.failures and not isinstance(error, _OUTSIDE_FAULTS)
                logger.warning("Job %s failed: %r", job, error, exc_info=is_news)
        del self._running[job.pk]
        self._outcomes[job.pk] = outcome
        self._wanted.set()

    async def _call(self, task: Task, job: Job) -> None:
        if task.atomic:
            await database.write(claims.run_and_finish, job, self._process)
        elif iscoroutinefunction(task.handler):
            async with asyncio.timeout(task.lane.time_limit_seconds):
                await task.handler(**job.arguments)
        else:
            await background.like_a_view(partial(_call_and_disconnect, task, job), "caro-job")


def start() -> None:
    runner = Runner()

    def wake(**signal: Any) -> None:
        background.from_any_thread(runner.wake)

    async def forget_given_up() -> None:
        await database.write(claims.forget_given_up)

    tasks.enqueued.connect(wake, weak=False)
    background.repeat(runner.serve, POLL_SECONDS)
    background.repeat(forget_given_up, 3600)
