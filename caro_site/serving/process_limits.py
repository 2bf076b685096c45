"""How many server processes a site's database and Redis allow."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import BaseFileLock, FileLock, Timeout

from caro_site.database import database_identity
from games.runtime.processes import sqlite_lock

#: A restart may begin just before the old process has gone.
HANDOVER_SECONDS = 2

_CONNECTIONS_ALLOWED = """
    SELECT least(
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int
            - coalesce(current_setting('reserved_connections', true)::int, 0),
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())
    )
"""


def lacking_for_several() -> str:
    """The settings that a second process would need, with the reasons. Empty if it may run."""
    lacking = []
    if not settings.REDIS_URL:
        lacking.append("REDIS_URL, since processes pass moves and chat on through Redis")
    if connection.vendor == "sqlite":
        lacking.append("DATABASE_URL, since SQLite takes one writer at a time")
    return ", and ".join(lacking)


@cache
def claim_a_place() -> BaseFileLock | None:
    """The cache keeps the lock, and the system frees it however the process ends."""
    if not (lacking := lacking_for_several()):
        return None
    # Sites with different databases may share a data folder.
    digest = sha256(database_identity.name().encode()).hexdigest()[:12]
    own = FileLock(settings.CARO_DATA_DIR / f"serve-{digest}.lock", thread_local=False)
    lock = sqlite_lock() if connection.vendor == "sqlite" else own
    try:
        lock.acquire(HANDOVER_SECONDS)
    except Timeout:
        raise CommandError(
            f"Another process is serving {database_identity.name()}. Stop it first. A second "
            f"process needs {lacking}. A second site needs a database and CARO_DATA_DIR of its own."
        ) from None
    return lock


def check_connections(processes: int) -> None:
    """Behind a pooler it is the pooler that shares PostgreSQL's connections out."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute(_CONNECTIONS_ALLOWED)
        [allowed] = cursor.fetchone()
    # The one more holds the lock for migrating.
    each = connection.settings_dict["OPTIONS"]["pool"]["max_size"] + 1
    if processes * each > allowed and not connection.behind_pooler:  # type: ignore[attr-defined]
        fewer = f", or use --workers {allowed // each}" if allowed >= each else ""
        raise CommandError(
            f"The site needs {processes * each} connections, {each} a process, but "
            f"{database_identity.name()} allows {allowed}. Raise max_connections, and any "
            f"CONNECTION LIMIT of the role or the database{fewer}."
        )
