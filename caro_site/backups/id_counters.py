"""The last id that each table gave out, which is above its rows if the newest were deleted.

An id must never come twice: a notification counts as sent if its id is not above the last sent.
"""

from collections.abc import Iterator, Mapping

from django.core.management.color import no_style
from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Max, QuerySet

from caro_site.backups.schema import Schema


def _sequences(schema: Schema, cursor: CursorWrapper) -> Iterator[tuple[str, str]]:
    """On PostgreSQL, each table that has a sequence, and the sequence's quoted name."""
    for table in sorted(schema.tables.keys() & connection.introspection.table_names(cursor)):
        if field := schema.tables[table]._meta.auto_field:
            names = [connection.ops.quote_name(table), field.column]
            cursor.execute("SELECT pg_get_serial_sequence(%s, %s)", names)
            yield table, cursor.fetchone()[0]


def read(schema: Schema) -> dict[str, int]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
            return {table: last for table, last in cursor.fetchall() if table in schema.tables}
        last_ids = {}
        for table, sequence in _sequences(schema, cursor):
            cursor.execute(f"SELECT last_value FROM {sequence} WHERE is_called")
            if row := cursor.fetchone():
                last_ids[table] = row[0]
        return last_ids


def go_on_from(schema: Schema, last_ids: Mapping[str, int]) -> None:
    """Each table counts on from its id here, or from its rows if that is higher."""
    ahead = {
        table: last_ids[table]
        for table, model in schema.tables.items()
        if table in last_ids
        and last_ids[table] > (QuerySet(model).aggregate(top=Max("pk"))["top"] or 0)
    }
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            for table, last in ahead.items():
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
            return
        for reset in connection.ops.sequence_reset_sql(no_style(), list(schema.tables.values())):
            cursor.execute(reset)
        for table, sequence in _sequences(schema, cursor):
            if table in ahead:
                cursor.execute("SELECT setval(%s, %s)", [sequence, ahead[table]])
