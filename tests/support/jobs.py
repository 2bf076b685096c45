from inspect import iscoroutinefunction

from asgiref.sync import async_to_sync
from django.db import transaction

from jobs import claims, tasks

PROCESS = "test"


def run_due_jobs(now=0, lanes=None):
    """Does the runner's work on this thread, until nothing is due. Returns how many jobs ran."""
    count, lanes = 0, lanes or {task.lane for task in tasks.registry.values()}
    while due := claims.lanes_with_work(lanes, now):
        with transaction.atomic():
            (job,) = claims.claim(due.pop(), 1, PROCESS, now)
        task, outcome = tasks.registry[job.task], None
        try:
            if task.atomic:
                claims.run_and_finish(job, PROCESS)
            elif iscoroutinefunction(task.handler):
                async_to_sync(task.handler)(**job.arguments)
            else:
                task.handler(**job.arguments)
        except Exception as error:
            outcome = error
        with transaction.atomic():
            claims.finish({job.pk: outcome}, PROCESS, now)
        count += 1
    return count
