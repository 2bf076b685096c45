"""PostgreSQL as hosted services offer it: behind PgBouncer."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.clients import SHORT_GAME, Match
from tests.support.servers.services import PgBouncer
from tests.support.servers.site import LAUNCHER, SERVE

pytestmark = pytest.mark.own_database("It is about PostgreSQL.")

PROBE = """
from django.contrib.auth.models import Permission
from django.db import connection, transaction
from caro_site.database import database_setup

def show():
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SHOW lock_timeout")
        print(*cursor.fetchone())

connection.ensure_connection()
with database_setup.alone():
    show()
show()
show()
# What another of a pooler's sessions would have.
if connection.behind_pooler:
    connection.cursor().execute("RESET lock_timeout")
show()
print(len(list(Permission.objects.iterator(chunk_size=1))) == Permission.objects.count())
"""


@pytest.fixture(params=["session", "transaction"])
def pooler(request, postgres):
    with PgBouncer(postgres, request.param) as running:
        yield running


def test_a_site_starts_twice_at_once_plays_and_is_backed_up_through_a_pooler(
    make_site, pooler, redis, tmp_path
):
    site = make_site(DATABASE_URL=pooler.new_database(), REDIS_URL=redis.new_database())
    with ThreadPoolExecutor(2) as threads:
        starts = [threads.submit(site.add_server, *LAUNCHER, *SERVE) for _ in range(2)]
    people = [site.guest(server=start.result()) for start in starts]
    assert Match(site, people).play(SHORT_GAME)["result"]["winners"] == [0]
    assert "Traceback" not in site.log
    site.stop()
    assert site.sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == [(0,)]

    for command in (("backup", tmp_path / "file"), ("restore", tmp_path / "file", "--force")):
        done = site.manage(*command)
        assert done.returncode == 0, done.stderr
    assert site.sql("SELECT count(*) FROM games_match") == [(1,)]


@pytest.mark.parametrize("pooled", [False, True])
def test_only_a_migration_waits_long_for_a_lock(make_site, postgres, pooled):
    with PgBouncer(postgres, "transaction") as pooler:
        url = (pooler if pooled else postgres).new_database()
        site = make_site(DATABASE_URL=url)
        assert site.manage("migrate", "auth").returncode == 0
        # So that the pooler has several sessions to hand out.
        with (
            psycopg.connect(url) as one,
            psycopg.connect(url) as two,
            psycopg.connect(url) as three,
        ):
            for connection in (one, two, three):
                connection.execute("SELECT 1")
        done = site.manage("shell", "--no-imports", "-c", PROBE)
    assert done.stdout.split() == ["0", "2s", "2s", "2s", "True"], done.stderr
