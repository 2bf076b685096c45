"""Which server processes are alive."""

from functools import cache

from django.conf import settings
from django.db import connection
from filelock import BaseFileLock, FileLock, Timeout

from games.ids import new_id
from games.models.liveness import Process

PROCESS_ID = new_id()
#: After this long without a report, a process is taken for dead.
LONGEST_SILENCE_MS = 15_000


def is_always_alone() -> bool:
    """SQLite's one server holds `sqlite_lock`, so it needs no writes to show that it is there."""
    return connection.vendor == "sqlite"


@cache
def sqlite_lock() -> BaseFileLock:
    return FileLock(settings.CARO_DATA_DIR / "serve.lock", thread_local=False)


def is_another_serving_alone() -> bool:
    if not is_always_alone():
        return False
    try:
        # The process that holds it may take it again.
        with sqlite_lock().acquire(blocking=False):
            return False
    except Timeout:
        return True


def is_only_one_recorded() -> bool:
    return list(Process.objects.values_list("id", flat=True)) == [PROCESS_ID]


def register(now: int) -> None:
    """Before writing a row that belongs to this process."""
    Process.objects.get_or_create(id=PROCESS_ID, defaults={"seen_at": now})


def report_alive(now: int) -> bool:
    """False if this process is new, or was taken for dead and must record its sockets again."""
    if Process.objects.filter(id=PROCESS_ID).update(seen_at=now):
        return True
    register(now)
    return False


def silent(now: int) -> list[str]:
    others = Process.objects.filter(seen_at__lt=now - LONGEST_SILENCE_MS).exclude(id=PROCESS_ID)
    return list(others.values_list("id", flat=True))
