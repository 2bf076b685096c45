"""The stored record of which server processes are alive."""

from games.ids import new_id
from games.models.liveness import Process

PROCESS_ID = new_id()
#: After this long without a report, a process is taken for dead.
LONGEST_SILENCE_MS = 15_000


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
