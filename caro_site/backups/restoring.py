"""Replacing the database with a backup, in one transaction."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Field, JSONField

from caro_site import atomic_files
from caro_site.backups import archive, id_counters, target
from caro_site.backups.archive import BackupError
from caro_site.backups.schema import Schema, stored_fields
from caro_site.database import database_identity, database_setup, superseded


def _parameter(field: Field, value: Any, database: Any) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return database.ops.adapt_json_value(None, None)
    return None if value is None else field.get_db_prep_save(field.to_python(value), database)


def _insert(schema: Schema, batch: archive.Rows) -> None:
    """In plain SQL, since saving a model would stamp it with the time and send signals."""
    database = connections["default"]
    try:
        by_column = stored_fields(schema.tables[batch.table])
        fields = [by_column[column] for column in batch.columns]
        rows = [
            [_parameter(field, value, database) for field, value in zip(fields, row, strict=True)]
            for row in batch.values
        ]
    except (KeyError, TypeError, ValueError, ValidationError) as error:
        raise BackupError(f"The backup's {batch.table} does not fit here: {error!r}") from error
    quote = database.ops.quote_name
    columns, slots = ", ".join(map(quote, batch.columns)), ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {quote(batch.table)} ({columns}) VALUES ({slots})", rows)


def _load(schema: Schema, path: Path) -> None:
    schema.create()
    # A migration may have made rows, which the backup has too.
    connection.check_constraints()
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(schema.tables)))
    for batch in archive.read(path):
        _insert(schema, batch)
    connection.check_constraints()


def restore(path: Path, *, force: bool) -> archive.Header:
    header = archive.verify(path)
    schema = Schema(header.migrations)
    superseded.allow()
    # A server that starts meanwhile waits at this lock.
    with database_setup.alone():
        if target.is_being_served():
            raise BackupError(f"A server is running on {database_identity.name()}. Stop it first.")
        tables = target.site_tables(also=schema.tables)
        if not force and target.has_data(tables):
            raise BackupError(f"There is data in {database_identity.name()}. --force replaces it.")
        if not force and (newer := superseded.successor()):
            raise BackupError(
                f"This site's data is in {newer}. Check DATABASE_URL. "
                f"--force moves the site to {database_identity.name()}."
            )
        # Sign-ins are signed with the key.
        with atomic_files.replacing(settings.CARO_DATA_DIR / "secret-key") as key:
            key.write(header.secret_key.encode())
            key.flush()
            # SQLite changes its schema in a transaction only if the checks were turned off before.
            with connection.constraint_checks_disabled(), transaction.atomic():
                target.drop(tables)
                _load(schema, path)
                id_counters.go_on_from(schema, header.last_ids)
        superseded.note_in_use(instead_of=header.database_id)
        call_command("migrate", interactive=False, verbosity=0)
    return header
