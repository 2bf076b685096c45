"""A backup each night, or as soon afterwards as the site is running.

It is a job, so that one process takes it. That process runs `caro backup` at a low priority, so
that reading and packing the tables never holds up its own event loop.
"""

import logging
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, time, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from accounts.models import User
from accounts.pages.time_zones import site_zone
from caro_site.backups import rotation
from caro_site.backups.archive import BackupError
from caro_site.database import database_identity
from games.runtime import background, database
from jobs import tasks
from site_settings.models import Check

#: In the site's time zone.
NIGHT = time(3)
#: Looks at the clock alone, since a timer would not notice that a laptop has slept.
LOOK_SECONDS = 2
LONGEST_SECONDS = 3 * 3600
#: Left free for the site's own writes.
SPARE_BYTES = 100 * 2**20
LANE = tasks.Lane("backups", at_once=1, first_pause_ms=600_000, longest_pause_ms=3 * 3600_000)
CHECK = "backup"

logger = logging.getLogger(__name__)


def latest_night(now: datetime) -> datetime:
    today = datetime.combine(now.astimezone(site_zone()).date(), NIGHT, site_zone())
    return today if today <= now else today - timedelta(days=1)


def _has_one_since(moment: datetime) -> bool:
    # One from the future was dated by a clock that has been put right since.
    return Check.objects.filter(name=CHECK, passed_at__range=(moment, timezone.now())).exists()


def _ask(since: datetime) -> None:
    take.enqueue(since=since.isoformat(), key=CHECK)


def ask_for_one() -> None:
    _ask(timezone.now())


def ask_if_due() -> None:
    night = latest_night(timezone.now())
    if User.objects.exists() and not _has_one_since(night):
        _ask(night)


def is_under_way() -> bool:
    return take.jobs().filter(failures=0).exists()


def _check_room(folder: Path, database_id: str) -> None:
    sizes = (file.stat().st_size for file in rotation.backups_in(folder, database_id).values())
    needed = 2 * max(sizes, default=0) + SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise BackupError(f"The disk of {folder} has under {needed // 2**20} MB free.")


def _run_backup_command(file: Path) -> None:
    # -P, or a folder named like one of our packages, where the site was started, would be run.
    command = [sys.executable, "-P", "-m", "caro_site", "backup", "--no-color", str(file)]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as child:
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, 10)
        try:
            _output, errors = child.communicate(timeout=LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()
            raise BackupError(f"It took over {LONGEST_SECONDS // 3600} hours.") from None
    if child.returncode:
        lines = errors.strip().splitlines() or [f"It ended with the status {child.returncode}."]
        raise BackupError(lines[-1].removeprefix("CommandError: "))


def _back_up(began: datetime) -> Path:
    folder, database_id = settings.CARO_BACKUP_DIR, database_identity.ensure_id()
    if not connection.in_atomic_block:
        connection.close()
    # Not its parents, or a drive that is not mounted would go unnoticed.
    folder.mkdir(mode=0o700, exist_ok=True)
    file = folder / rotation.name_for(began.astimezone(site_zone()), database_id)
    with FileLock(settings.CARO_DATA_DIR / "backup.lock"):
        for cut_short in folder.glob(f".caro-*-{database_id[:8]}.backup.*.partial"):
            cut_short.unlink(missing_ok=True)
        _check_room(folder, database_id)
        _run_backup_command(file)
        rotation.rotate(file, database_id)
    return file


@tasks.task("backups.take", lane=LANE)
def take(since: str) -> None:
    if _has_one_since(datetime.fromisoformat(since)):
        return
    began = timezone.now()
    try:
        file = _back_up(began)
    except (BackupError, OSError) as error:
        logger.error("The backup failed, and will be tried again: %s", error)
        Check.failed(CHECK, str(error))
        raise tasks.RetryLater(str(error)) from error
    Check.passed(CHECK, str(file), at=began)


def start() -> None:
    looked_at: datetime | None = None

    async def back_up_if_due() -> None:
        nonlocal looked_at
        if (night := latest_night(timezone.now())) != looked_at:
            await database.write(ask_if_due)
            looked_at = night

    if settings.CARO_BACKUPS:
        background.repeat(back_up_if_due, LOOK_SECONDS)
