"""Declaring a kind of work, and storing a call of it in the caller's transaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import BigIntegerField, Case, F, QuerySet, Value, When
from django.db.models.functions import Coalesce, Least
from django.dispatch import Signal

from jobs.models import Job

Handler = Callable[..., Any]

#: Sent once a new job is committed, so that this process need not wait for its next poll.
enqueued = Signal()


class RetryLater(Exception):
    """Raised by a handler that cannot work yet. Unlike other errors, it is not logged."""


@dataclass(frozen=True)
class Lane:
    """Tasks that share a limit on how many run at once. No lane waits for another."""

    name: str
    #: In each process.
    at_once: int
    first_pause_ms: int = 1000
    longest_pause_ms: int = 600_000
    give_up_after_ms: int = 24 * 3600 * 1000
    #: After this an async handler is cancelled, which counts as a failure.
    time_limit_seconds: float = 600

    def pause_ms(self, failures: int) -> int | None:
        """How long to wait after this many failures. None if it is time to give up."""
        pauses = [min(self.first_pause_ms << n, self.longest_pause_ms) for n in range(failures)]
        return pauses[-1] if sum(pauses[:-1]) < self.give_up_after_ms else None


#: For short work that players are waiting for.
PROMPT = Lane("prompt", at_once=32)


def _no_later_than(column: str, time: int) -> Least:
    value = Value(time, BigIntegerField())
    return Least(Coalesce(column, value), value)


@dataclass(frozen=True)
class Task:
    name: str
    handler: Handler
    lane: Lane
    atomic: bool

    def enqueue(
        self, *, key: object = None, not_before: int = 0, rank: int = 0, **arguments: Any
    ) -> None:
        """Store a call with these JSON `arguments`. `not_before` is site time, in ms.

        Calls with one `key` share a job, which takes the earliest time and the newest arguments.
        If that job is running, it runs again afterwards.
        """
        call = {"arguments": arguments, "rank": int(rank)}
        if key is None:
            Job.objects.create(task=self.name, due_at=not_before, **call)
        else:
            self._create_or_merge(str(key), not_before, call)
        transaction.on_commit(lambda: enqueued.send(self))

    def _create_or_merge(self, key: str, not_before: int, call: dict[str, Any]) -> None:
        twin = Job.objects.filter(task=self.name, key=key)
        # One statement, since a process may claim or finish the twin at any moment.
        merged = {
            "due_at": Case(
                When(claimed_by="", then=_no_later_than("due_at", not_before)), default=F("due_at")
            ),
            "again_at": Case(
                When(claimed_by="", then=None), default=_no_later_than("again_at", not_before)
            ),
        }
        while not twin.update(**call, **merged, failures=0, given_up_at=None):
            # Another transaction may make the twin first.
            with suppress(IntegrityError), transaction.atomic():
                Job.objects.create(task=self.name, key=key, due_at=not_before, **call)
                return

    def cancel(self, key: object) -> None:
        """A job that is running is not stopped."""
        job = Job.objects.filter(task=self.name, key=str(key))
        job.update(again_at=None)
        job.filter(claimed_by="").delete()

    def jobs(self) -> QuerySet[Job]:
        """Those that wait or run."""
        return Job.objects.filter(task=self.name, due_at__isnull=False)


#: By name. A job of any other task is left for a process that knows it.
registry: dict[str, Task] = {}


def task(name: str, *, lane: Lane = PROMPT, atomic: bool = False) -> Callable[[Handler], Task]:
    """Declare a handler. Jobs store its `name`, and every process must import it at start.

    An async handler runs on the event loop, and a plain one on a thread of its own. After a crash
    either may run again, so it must be harmless to repeat. An `atomic` one takes effect exactly
    once, in the transaction that deletes its job. Moves wait for that, so it must be short.
    """

    def declare(handler: Handler) -> Task:
        if name in registry:
            raise ValueError(f"Two tasks are called {name}.")
        if atomic and iscoroutinefunction(handler):
            raise TypeError(f"The task {name} is atomic, so its handler cannot be async.")
        registry[name] = Task(name, handler, lane, atomic)
        return registry[name]

    return declare
