"""Bringing the database up to date, safely when several processes start at once."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

_ADVISORY_LOCK = int.from_bytes(b"caro", "big")


@contextmanager
def alone() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.CARO_DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
            cursor.execute("RESET lock_timeout")


def _migrate() -> None:
    try:
        with alone():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()


def migrate() -> None:
    # Some servers import the application inside their event loop, where Django refuses queries.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(_migrate).result()
