"""Telling one database from another, by whatever address it is reached.

The id has a table outside the models, so that a backup does not copy it and a restore keeps it.
"""

import secrets

from django.db import connection

_TABLE = "caro_database"


def name() -> str:
    """For the operator, who may have forgotten DATABASE_URL."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite file {config['NAME']}"
    return f"the PostgreSQL database {config['NAME']} at {config['HOST'] or 'the local socket'}"


def stored_id() -> str:
    """Empty if it has none yet."""
    if _TABLE not in connection.introspection.table_names():
        return ""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id FROM {_TABLE}")
        return row[0] if (row := cursor.fetchone()) else ""


def ensure_id() -> str:
    if found := stored_id():
        return found
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} (one integer PRIMARY KEY, id text)")
        insert = f"INSERT INTO {_TABLE} VALUES (1, %s) ON CONFLICT DO NOTHING"
        cursor.execute(insert, [secrets.token_hex(16)])
    return stored_id()
