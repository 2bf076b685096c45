"""The database that a backup is about to replace."""

import time
from collections.abc import Collection

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from games.models import Process, Pulse
from games.runtime import processes
from games.runtime.site_time import LONGEST_GAP_MS
from lobby.notifications.models import PushKeys
from site_settings.models import SetupLink

#: These have rows on a site that nobody has used.
_BOOKKEEPING = {
    "auth_permission",
    "django_content_type",
    "django_migrations",
    Process._meta.db_table,
    Pulse._meta.db_table,
    SetupLink._meta.db_table,
    PushKeys._meta.db_table,
}


def _first_row(table: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone()


def is_being_served() -> bool:
    """Watches the pulse, which shows a server on any machine whatever its clock says."""
    if processes.is_always_alone():
        # Its pulse may be resting.
        return processes.is_another_serving_alone()
    table = Pulse._meta.db_table
    if table not in connection.introspection.table_names():
        return False
    before, until = _first_row(table), time.monotonic() + LONGEST_GAP_MS / 1000
    while time.monotonic() < until:
        time.sleep(0.1)
        if _first_row(table) != before:
            return True
    return False


def site_tables(also: Collection[str]) -> list[str]:
    """The site's tables, a newer version's included, but not those of another program."""
    known = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    known |= {*also, *_BOOKKEEPING}
    prefixes = tuple(f"{app}_" for app, _ in MigrationRecorder(connection).applied_migrations())
    present = connection.introspection.table_names()
    return [table for table in present if table in known or table.startswith(prefixes)]


def has_data(tables: Collection[str]) -> bool:
    return any(_first_row(table) for table in tables if table not in _BOOKKEEPING)


def drop(tables: Collection[str]) -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")
