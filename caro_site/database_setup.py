"""Reaching the database and bringing it up to date, safely when several processes start at once."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

_ADVISORY_LOCK = int.from_bytes(b"caro", "big")


def name() -> str:
    """Which database this is, for the operator, who may have forgotten DATABASE_URL."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite file {config['NAME']}"
    return f"the PostgreSQL database {config['NAME']} at {config['HOST'] or 'the local socket'}"


@contextmanager
def explained() -> Iterator[None]:
    """For commands: says in one line why the database cannot be used."""
    try:
        if connection.vendor == "postgresql":
            # The pool would retry for seconds, and then report only that it had waited.
            psycopg.connect(**connection.get_connection_params()).close()
        yield
    except (Error, psycopg.Error) as error:
        reason = " ".join(str(error).split())
        setting = "CARO_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"Cannot use {name()} (see {setting}): {reason}") from error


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


def _refuse_newer_data(loader: MigrationLoader) -> None:
    replaced = (key for squashed in loader.replacements.values() for key in squashed.replaces)
    for app, migration in sorted(
        loader.applied_migrations.keys() - {*loader.graph.nodes, *replaced}
    ):
        if app in loader.migrated_apps:
            raise CommandError(
                f"A newer version has used {name()}: the migration {app}.{migration} is unknown "
                "here. Install that version again, or restore a backup from before it."
            )


def _migrate() -> None:
    try:
        with alone():
            executor = MigrationExecutor(connection)
            _refuse_newer_data(executor.loader)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()


def migrate() -> None:
    # Some servers import the application inside their event loop, where Django refuses queries.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(_migrate).result()
