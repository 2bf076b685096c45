import os
from zlib import crc32

import pytest
from django.conf import settings as site_settings
from django.db import connection
from hypothesis import settings

from tests.support import corpus, services
from tests.support.site import Site

BACKENDS = ["sqlite", "postgres+redis"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--alternate-slow",
        action="store_true",
        help="run each browser test, and each marked `slow`, on just one of the two databases",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: --alternate-slow applies to it")
    config.addinivalue_line("markers", "own_database(reason): why a test does not take `backend`")


def pytest_report_header():
    return f"in-process database: {connection.vendor}"


def is_on_its_other_database(item):
    """A test's name picks its database, so each gets about half of them."""
    if "backend" not in item.fixturenames:
        return False
    if "browser" not in item.fixturenames and not item.get_closest_marker("slow"):
        return False
    backend = item.callspec.params["backend"]
    return BACKENDS[crc32(item.name.replace(backend, "").encode()) % 2] != backend


def is_left_out(item):
    if item.config.getoption("alternate_slow") and is_on_its_other_database(item):
        return True
    if corpus.FOLDER is None and item.get_closest_marker("corpus"):
        return True
    queries = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(
        item.fixturenames
    )
    return site_settings.IN_PROCESS_TESTS_ONLY and not queries


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]
    # Playwright keeps an event loop running on this thread, beside which Django refuses queries.
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with services.Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with services.Redis() as server:
        yield server


@pytest.fixture(scope="session", params=BACKENDS)
def backend(request):
    """Makes the environment for a new, empty site."""
    if request.param == "sqlite":
        return dict
    postgres, redis = request.getfixturevalue("postgres"), request.getfixturevalue("redis")
    return lambda: {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.new_database()}


@pytest.fixture(scope="session")
def shared_site(backend, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), **backend()).start() as site:
        yield site


@pytest.fixture
def site(shared_site):
    """A running site that other tests use too."""
    with shared_site.checked():
        yield shared_site


@pytest.fixture
def make_site(tmp_path):
    """Makes a site of the test's own, to restart or to configure."""
    sites = []

    def make(**environment):
        sites.append(Site(tmp_path / f"site{len(sites)}", **environment))
        return sites[-1]

    yield make
    for made in sites:
        made.stop()


@pytest.fixture
def own_site(make_site, backend):
    return make_site(**backend()).start()
