import gc
import os
import threading
from contextlib import ExitStack
from itertools import count
from unittest import mock

import msgspec
import pytest
from django.db import connection
from hypothesis import settings

from site_settings import current
from tests.support.selection import BACKENDS, is_left_out, is_quick, is_quick_run, place_in_the_run
from tests.support.servers import engine_cache, services
from tests.support.servers.site import Site

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, on both databases")
    parser.addoption("--quick", action="store_true", help="run only quick tests of the named paths")


def pytest_report_header():
    return f"in-process database: {connection.vendor}"


def pytest_sessionstart(session):
    config = session.config
    is_worker = hasattr(config, "workerinput")
    Site.has_engine = not is_quick_run(config)
    runs_everything = config.getoption("all") and not config.option.file_or_dir
    if runs_everything and not (is_worker or config.option.collectonly):
        # Compiling takes one core, so the tests that need no engine run on the others meanwhile.
        threading.Thread(target=engine_cache.fill, daemon=True).start()


def pytest_terminal_summary(terminalreporter, config):
    if is_quick_run(config):
        terminalreporter.line("This was the quick suite. `./run test --all` runs every test.")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = sorted((item for item in items if not is_left_out(item)), key=place_in_the_run)
    if is_quick_run(config):
        # A test that waits for the engine, and lacks the mark `slow`, would wait for minutes.
        for item in items:
            item.add_marker(pytest.mark.timeout(60))


def pytest_collection_finish():
    # What has been imported stays for good, so the collector need not walk it again and again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def programs():
    """Finds a program other than Python by its name, or skips the test."""
    return services.program


@pytest.fixture(autouse=True)
def only_python_in_quick_tests(request):
    """A quick test that starts nginx, say, must fail on the machines that have nginx too."""
    if not is_quick(request.node):
        yield
        return
    refusal = AssertionError("A test that runs another program must take the `programs` fixture.")
    with mock.patch.object(services, "program", side_effect=refusal):
        yield


@pytest.fixture(autouse=True)
def set_site():
    """Changes the site settings that the test's own process holds, until the test ends."""
    yield lambda **fields: current.hold(
        msgspec.convert(msgspec.structs.asdict(current.site()) | fields, current.Site)
    )
    current.hold(current.Site())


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
    folders = (tmp_path / f"site{number}" for number in count())
    with ExitStack() as sites:
        yield lambda **environment: sites.enter_context(Site(next(folders), **environment))


@pytest.fixture
def own_site(make_site, backend):
    return make_site(**backend()).start()
