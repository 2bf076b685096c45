"""How many cores this process may keep busy."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

#: How many processes serve on this machine. uvicorn and Gunicorn read it too.
PROCESSES = "WEB_CONCURRENCY"


def _groups(root: Path) -> Iterator[Path]:
    """This process's Linux control groups and those above them, in both versions' layouts."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text(encoding="utf-8").splitlines():
            _number, controllers, path = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                mount = root / "sys/fs/cgroup" / ("cpu" if controllers else "")
                own = PurePosixPath(path.lstrip("/"))
                yield from (mount / group for group in (own, *own.parents))


def _quota(group: Path) -> float:
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        # With no quota, the first number is "max" or -1.
        with suppress(OSError, ValueError):
            allowed, period = map(int, b" ".join((group / n).read_bytes() for n in names).split())
            if allowed > 0:
                return allowed / period
    return math.inf


def available(root: Path = Path("/")) -> int:
    """`os.cpu_count` gives the machine's, whatever a container or systemd allows."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min([cores or 1, *map(_quota, _groups(root))]))


def share(root: Path = Path("/")) -> int:
    """At least one."""
    given = os.environ.get(PROCESSES, "")
    processes = max(1, int(given)) if given.isdecimal() else 1
    return max(1, available(root) // processes)
