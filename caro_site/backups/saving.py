"""Copying the database to a file while the site goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from caro_site.backups import archive, id_counters
from caro_site.backups.schema import Schema, applied_migrations, stored_fields
from caro_site.database import database_identity


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the same moment, and no writer waits."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        # The site's own mode, IMMEDIATE, would hold the write lock throughout.
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    finally:
        connection.close()


def _batches(schema: Schema) -> Iterator[archive.Rows]:
    present = set(connection.introspection.table_names())
    for table, model in schema.tables.items():
        if table in present:
            fields = stored_fields(model)
            everything: QuerySet = QuerySet(model)
            rows = everything.order_by().values_list(*(f.attname for f in fields.values()))
            yield from archive.in_batches(table, list(fields), rows.iterator())


def save(path: Path) -> int:
    """Returns the number of rows."""
    name = database_identity.name()
    if not applied_migrations():
        raise archive.BackupError(
            f"There is no site in {name}. Check CARO_DATA_DIR and DATABASE_URL."
        )
    database_id = database_identity.ensure_id()
    with _snapshot():
        now, migrations = timezone.now().isoformat(timespec="seconds"), applied_migrations()
        schema = Schema(migrations)
        last_ids = id_counters.read(schema)
        header = archive.Header(now, settings.SECRET_KEY, migrations, database_id, name, last_ids)
        return archive.write(path, header, _batches(schema))
