"""Taking jobs from the table, keeping them while they run, and recording how they ended.

`claim`, `renew` and `finish` need a transaction. They pass over rows that another transaction has
locked, so that the thread that commits moves never waits for one.
"""

import logging
from collections.abc import Collection, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from jobs.models import Job
from jobs.tasks import Lane, registry

#: A claim that is not renewed for this long is taken to have died with its process.
CLAIM_MS = 5000
GIVEN_UP_KEPT = timedelta(days=30)
MAX_ERROR_LENGTH = 500

#: By job: its error, or None if it succeeded.
Outcomes = Mapping[int, BaseException | None]

logger = logging.getLogger(__name__)


def _due(lanes: Collection[Lane], now: int) -> QuerySet[Job]:
    names = [name for name, task in registry.items() if task.lane in lanes]
    return Job.objects.filter(task__in=names, due_at__lte=now)


def lanes_with_work(lanes: Collection[Lane], now: int) -> set[Lane]:
    """The only query of an idle site. Its cost does not grow with the jobs that are due later."""
    names = _due(lanes, now).values_list("task", flat=True).distinct()
    return {registry[name].lane for name in names}


def claim(lane: Lane, most: int, process: str, now: int, held: Collection[int] = ()) -> list[Job]:
    """`held` are the jobs that this process has already, though its claims may have lapsed."""
    due = _due([lane], now).exclude(pk__in=held).order_by("rank", "pk")
    jobs = list(due.select_for_update(skip_locked=True)[:most])
    claimed = Job.objects.filter(pk__in=[job.pk for job in jobs])
    claimed.update(claimed_by=process, due_at=now + CLAIM_MS)
    return jobs


def _held(job_ids: Collection[int], process: str) -> QuerySet[Job]:
    return Job.objects.filter(pk__in=job_ids, claimed_by=process)


def renew(job_ids: Collection[int], process: str, now: int) -> None:
    unlocked = _held(job_ids, process).select_for_update(skip_locked=True)
    _held(list(unlocked.values_list("pk", flat=True)), process).update(due_at=now + CLAIM_MS)


def _succeed(jobs: QuerySet[Job]) -> None:
    jobs.filter(again_at=None).delete()
    jobs.update(due_at=F("again_at"), again_at=None, claimed_by="", failures=0, error="")


def _fail(job: Job, error: BaseException, now: int) -> None:
    job.failures, job.error = job.failures + 1, repr(error)[:MAX_ERROR_LENGTH]
    pause = registry[job.task].lane.pause_ms(job.failures)
    times = (None if pause is None else now + pause, job.again_at)
    job.due_at = min((time for time in times if time is not None), default=None)
    if job.due_at is None:
        job.given_up_at = timezone.now()
        logger.error("Job %s is given up after %d failures: %s", job, job.failures, job.error)
    job.claimed_by, job.again_at = "", None
    job.save()


def finish(outcomes: Outcomes, process: str, now: int) -> set[int]:
    """Returns the jobs that were locked, whose outcomes must be given again."""
    held, succeeded = _held(outcomes, process), []
    for job in held.select_for_update(skip_locked=True):
        if (error := outcomes[job.pk]) is None:
            succeeded.append(job.pk)
        else:
            _fail(job, error, now)
    _succeed(_held(succeeded, process))
    return set(held.values_list("pk", flat=True))


@transaction.atomic
def run_and_finish(job: Job, process: str) -> None:
    """For an atomic task. Its work is undone if another process has taken the job over."""
    registry[job.task].handler(**job.arguments)
    # Locked last, as by those who enqueue, so that the two cannot deadlock.
    if (held := _held([job.pk], process)).select_for_update().exists():
        _succeed(held)
    else:
        transaction.set_rollback(True)


def forget_given_up() -> None:
    Job.objects.filter(given_up_at__lt=timezone.now() - GIVEN_UP_KEPT).delete()
