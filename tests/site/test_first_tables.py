"""A new database skips the migrations, and must end up as if it had not."""

from tests.support.servers import head_start

DESCRIBE = """
from django.db import connection
from caro_site.database import database_setup

database_setup.migrate()
look, cursor = connection.introspection, connection.cursor()
for table in look.table_names():
    cursor.execute(f'SELECT count(*) FROM "{table}"')
    print(table, *cursor.fetchone())
    for column in look.get_table_description(cursor, table):
        print(table, column)
    for rule in look.get_constraints(cursor, table).values():
        print(table, rule | {"columns": sorted(rule["columns"])} if rule["check"] else rule)
"""


def described(site):
    done = site.manage("shell", "--no-imports", "-c", DESCRIBE)
    assert done.returncode == 0, done.stderr
    return sorted(done.stdout.splitlines())


def test_a_new_database_has_the_tables_and_rows_of_a_migrated_one(make_site, backend):
    migrated, new = make_site(**backend()), make_site(**backend())
    head_start.give(migrated)
    assert described(new) == described(migrated)
    assert new.sql("SELECT count(*) FROM games_room") == [(0,)]
