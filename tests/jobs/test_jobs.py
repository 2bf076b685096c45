"""What the table of jobs promises, with the time and the processes passed in."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from jobs import claims, tasks
from jobs.claims import CLAIM_MS
from jobs.models import Job
from tests.support.jobs import run_due_jobs

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("registry")]
LANE = tasks.Lane("test", at_once=10)


@pytest.fixture
def calls():
    return []


@pytest.fixture
def note(calls):
    return tasks.task("note", lane=LANE)(lambda what=None: calls.append(what))


@pytest.fixture
def broken():
    return tasks.task("broken", lane=LANE)(lambda: 1 / 0)


def claim(process="one", now=0):
    return claims.claim(LANE, 10, process, now)


def test_a_job_runs_once_with_its_arguments(note, calls):
    note.enqueue(what={"players": ["Lan", 2]})
    assert (run_due_jobs(), run_due_jobs(10**12), calls) == (1, 0, [{"players": ["Lan", 2]}])


def test_a_job_is_undone_with_its_transaction_and_wakes_the_runner_only_after_a_commit(
    note, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as wakings:
        with transaction.atomic():
            note.enqueue(key="undone")
            transaction.set_rollback(True)
        note.enqueue(key="kept")
    assert (Job.objects.get().key, len(wakings)) == ("kept", 1)


def test_a_job_waits_for_its_time(note):
    note.enqueue(not_before=1000)
    assert (run_due_jobs(999), run_due_jobs(1000)) == (0, 1)


def test_the_lowest_rank_goes_first_and_then_the_oldest(note, calls):
    for what, rank in ("a", 2), ("b", 1), ("c", 2):
        note.enqueue(what=what, rank=rank)
    run_due_jobs()
    assert calls == ["b", "a", "c"]


@pytest.mark.parametrize("times", [(1000, 2000), (2000, 1000)])
def test_waiting_twins_are_one_job_at_the_earlier_time_with_the_newer_arguments(note, calls, times):
    for what, time in zip(("old", "new"), times, strict=True):
        note.enqueue(what=what, key=7, not_before=time)
    assert (run_due_jobs(999), run_due_jobs(1000), run_due_jobs(2000), calls) == (0, 1, 0, ["new"])


@pytest.mark.parametrize("outcome", [None, ValueError()])
def test_a_twin_of_a_running_job_runs_after_it_and_never_beside_it(note, calls, outcome):
    note.enqueue(what="old", key=7)
    (job,) = claim()
    note.enqueue(what="new", key=7)
    assert claim("other") == []
    claims.finish({job.pk: outcome}, "one", 0)
    assert (run_due_jobs(), calls, Job.objects.count()) == (1, ["new"], 0)


def test_a_handler_can_enqueue_itself_for_later():
    again = tasks.task("again")(lambda: again.enqueue(key=7, not_before=60_000))
    again.enqueue(key=7)
    assert (run_due_jobs(), Job.objects.get().due_at) == (1, 60_000)


def test_a_cancelled_job_does_not_run_again(note):
    note.enqueue(key="running")
    (job,) = claim()
    for key in ("running", "waiting"):
        note.enqueue(key=key)
        note.cancel(key)
    claims.finish({job.pk: None}, "one", 0)
    assert not Job.objects.exists()


def test_a_claim_holds_while_it_is_renewed_and_is_then_taken_over(note):
    note.enqueue()
    (job,) = claim()
    claims.renew([job.pk], "one", 1000)
    assert (claim("other", CLAIM_MS + 999), claim("other", CLAIM_MS + 1000)) == ([], [job])
    claims.renew([job.pk], "one", 60_000)
    claims.finish({job.pk: None}, "one", 60_000)
    assert Job.objects.values_list("claimed_by", "due_at").get() == ("other", 2 * CLAIM_MS + 1000)


def test_an_atomic_job_that_two_processes_run_takes_effect_once():
    task = tasks.task("add", lane=LANE, atomic=True)
    task(lambda: User.objects.create(username=f"user{User.objects.count()}")).enqueue()
    (stalled,), (taken_over,) = claim(), claim("other", CLAIM_MS)
    claims.run_and_finish(stalled, "one")
    claims.run_and_finish(taken_over, "other")
    assert (User.objects.count(), Job.objects.count()) == (1, 0)


def test_a_failing_job_blocks_nothing_waits_ever_longer_and_is_kept(broken, note, calls, caplog):
    broken.enqueue()
    note.enqueue(what="behind it")
    times = [0]
    while times[-1] is not None:
        run_due_jobs(times[-1])
        times.append(Job.objects.get().due_at)
    assert (calls, times[:4], times[-2] - times[-3]) == (["behind it"], [0, 1000, 3000, 7000], 6e5)
    assert 24 <= times[-2] / 3600_000 < 24.2
    assert "ZeroDivisionError" in Job.objects.get().error
    assert caplog.text.count("is given up") == 1

    claims.forget_given_up()
    assert Job.objects.update(given_up_at=timezone.now() - timedelta(days=31)) == 1
    claims.forget_given_up()
    assert not Job.objects.exists()


def test_staff_see_a_job_that_was_given_up_and_can_have_it_tried_again(note, calls, client):
    failed = {"failures": 150, "error": "OSError('<b>')", "given_up_at": timezone.now()}
    job = Job.objects.create(task="note", arguments={"what": "at last"}, **failed)
    client.force_login(User.objects.create_superuser("Admin"))
    for page in ("/admin/jobs/job/", f"/admin/jobs/job/{job.pk}/change/"):
        assert "OSError(&#x27;&lt;b&gt;&#x27;)" in client.get(page).text
    client.post("/admin/jobs/job/", {"action": "retry", "_selected_action": [job.pk]})
    assert (run_due_jobs(), calls) == (1, ["at last"])


def test_a_job_of_an_unknown_task_is_left_for_a_process_that_knows_it(note):
    Job.objects.create(task="of a newer version", due_at=0)
    assert (run_due_jobs(), Job.objects.get().claimed_by) == (0, "")


def test_a_task_that_could_not_work_is_refused_when_it_is_declared(note):
    async def handler(): ...

    with pytest.raises(ValueError, match="Two tasks are called note"):
        tasks.task("note")(handler)
    with pytest.raises(TypeError, match="cannot be async"):
        tasks.task("other", atomic=True)(handler)
