"""Reaching the database and bringing it up to date, safely when several processes start at once."""

import time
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

from caro_site.database import database_identity, first_tables, superseded
from caro_site.serving import process_limits
from site_settings import current

_ADVISORY_LOCK = int.from_bytes(b"caro", "big")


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
        name = database_identity.name()
        raise CommandError(f"Cannot use {name} (see {setting}): {reason}") from error


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """Held by a transaction on a connection of its own, since a pooler keeps no session for us."""
    with psycopg.connect(**connection.get_connection_params()) as holder:
        take = f"SELECT pg_try_advisory_xact_lock({_ADVISORY_LOCK})"
        # Waiting inside the call would take up a pooler's connections, which the holder needs.
        while holder.execute(take).fetchone() != (True,):
            holder.rollback()
            time.sleep(0.1)
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


@contextmanager
def alone() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with _advisory_lock(), connection.patiently():  # type: ignore[attr-defined]
            yield
    else:
        with FileLock(settings.CARO_DATA_DIR / "migrate.lock"):
            yield


def _refuse_newer_data(loader: MigrationLoader) -> None:
    replaced = (key for squashed in loader.replacements.values() for key in squashed.replaces)
    for app, migration in sorted(
        loader.applied_migrations.keys() - {*loader.graph.nodes, *replaced}
    ):
        if app in loader.migrated_apps:
            raise CommandError(
                f"A newer version has used {database_identity.name()}: the migration "
                f"{app}.{migration} is unknown here. Install that version again, or restore a "
                "backup from before it."
            )


def migrate() -> None:
    with alone():
        executor = MigrationExecutor(connection)
        _refuse_newer_data(executor.loader)
        if executor.migration_plan(latest := executor.loader.graph.leaf_nodes()):
            if not executor.loader.applied_migrations:
                first_tables.create(executor.loader, latest)
            call_command("migrate", interactive=False, verbosity=0)
        database_identity.ensure_id()


def prepare_to_serve(processes: int = 1) -> None:
    def prepare() -> None:
        try:
            process_limits.claim_a_place()
            process_limits.check_connections(processes)
            migrate()
            superseded.note_in_use()
            # Before the first request, or a closed site would be open for a moment.
            current.refresh()
        finally:
            connection.close()

    # Some servers import the application inside their event loop, where Django refuses queries.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(prepare).result()
