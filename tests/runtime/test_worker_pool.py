"""The pool itself, with real worker processes and no site."""

import asyncio
import os
import time
from importlib import import_module

import pytest

from games.runtime.worker_pool import pool
from games.runtime.worker_pool.pool import Priority


@pytest.fixture(autouse=True)
def no_workers_left():
    yield
    pool.stop_idle_workers()


def job(function, *arguments, priority=Priority.TURN, timeout_seconds=30):
    return pool.run(function, *arguments, priority=priority, timeout_seconds=timeout_seconds)


@pytest.mark.slow
def test_a_worker_loads_no_django_and_nothing_from_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    loaded = "__import__('games.runtime.worker_pool.engines') and list(__import__('sys').modules)"
    assert not {"django", "numba"} & set(asyncio.run(job(eval, loaded)))


@pytest.mark.parametrize(
    ("call", "seconds", "message"),
    [
        ((time.sleep, 60), 0.5, "took over 0.5 s"),
        ((os._exit, 1), 30, "was lost"),
        ((import_module, "nothing_of_the_kind"), 30, "raised ModuleNotFoundError"),
        ((next, iter(())), 30, "raised StopIteration"),
    ],
)
def test_a_failure_is_named_and_the_next_job_runs(call, seconds, message):
    with pytest.raises(ChildProcessError, match=message):
        asyncio.run(job(*call, timeout_seconds=seconds))
    assert asyncio.run(job(divmod, 7, 2)) == (3, 1)


def test_waiting_jobs_run_in_order_of_priority(monkeypatch):
    monkeypatch.setattr(pool, "_idle", pool._idle[-1:])

    async def start_times():
        order = (Priority.ANALYSIS, Priority.PROMPT, Priority.TURN)
        queued = [job(time.time_ns, priority=priority) for priority in order]
        return await asyncio.gather(job(time.sleep, 0.1), *queued)

    _, analysis, prompt, turn = asyncio.run(start_times())
    assert turn < prompt < analysis
    pool.stop_idle_workers()


def test_background_work_leaves_a_worker_free_for_turns(monkeypatch):
    monkeypatch.setattr(pool, "_idle", [pool.Worker(), pool.Worker()])
    monkeypatch.setattr(pool, "BACKGROUND_WORKERS", 1)

    async def process_ids():
        order = (Priority.ANALYSIS, Priority.PROMPT, Priority.TURN)
        return await asyncio.gather(*(job(os.getpid, priority=priority) for priority in order))

    analysis, prompt, turn = asyncio.run(process_ids())
    assert turn not in (analysis, prompt)
    pool.stop_idle_workers()


def test_a_short_turn_passes_the_long_ones_that_fill_the_pool(monkeypatch, tmp_path):
    monkeypatch.setattr(pool, "_idle", [pool.Worker()])
    made = tmp_path / "by the short turn"
    until_made = f"import os, time\nwhile not os.path.exists({str(made)!r}): time.sleep(0.01)"

    async def process_ids():
        pool.start_spare_if_full(os.getpid, 30)
        return await asyncio.gather(
            job(exec, until_made, {}, priority=Priority.LONG_TURN),
            job(os.getpid, priority=Priority.LONG_TURN),
            job(os.getpid),
            job(made.touch),
        )

    _, long, short, _ = asyncio.run(process_ids())
    assert long != short
    pool.stop_idle_workers()


@pytest.mark.slow
def test_a_slow_start_is_no_part_of_a_jobs_time(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text(
        "import multiprocessing, time\n"
        "time.sleep(2 if multiprocessing.parent_process() else 0)\n"
        "def answer(): return 42"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert asyncio.run(job(import_module("slow_to_load").answer, timeout_seconds=1.5)) == 42
