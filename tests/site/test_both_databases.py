"""Every test that touches the database runs on SQLite, and on PostgreSQL with Redis."""

import os
import subprocess
import sys

from tests.support.servers.site import ROOT


def test_the_tests_that_query_in_process_pass_on_postgresql_too(postgres, redis, tmp_path):
    # A process keeps one database for life, since the referee's threads hold their connections.
    services = {
        "TEST_DATABASE_URL": postgres.new_database(),
        "TEST_REDIS_URL": redis.new_database(),
    }
    # The database is not dropped at the end, since those threads are still connected to it.
    options = ["--all", "-n0", "--reuse-db", "-p", "no:cacheprovider", f"--basetemp={tmp_path}"]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options],
        env=os.environ | {f"CARO_{name}": url for name, url in services.items()},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "in-process database: postgresql" in ran.stdout


def test_a_test_with_a_site_takes_backend_or_says_why_not(request):
    makers = {"make_site", "site"}
    unexplained = [
        item.nodeid
        for item in request.session.items
        if makers & set(item.fixturenames)
        and "backend" not in item.fixturenames
        and not item.get_closest_marker("own_database")
    ]
    assert unexplained == []
