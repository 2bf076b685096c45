"""Which of the collected tests run, and in what order."""

from zlib import crc32

from django.conf import settings

from tests.support.games import corpus

BACKENDS = ["sqlite", "postgres+redis"]


def _backend(item):
    return item.callspec.params["backend"] if "backend" in item.fixturenames else None


def _is_on_its_other_database(item):
    """A test's name picks its database, so each gets about half of them."""
    if not (backend := _backend(item)):
        return False
    if "browser" not in item.fixturenames and not item.get_closest_marker("slow"):
        return False
    return BACKENDS[crc32(item.name.replace(backend, "").encode()) % 2] != backend


def is_left_out(item):
    if item.config.getoption("alternate_slow") and _is_on_its_other_database(item):
        return True
    if corpus.FOLDER is None and item.get_closest_marker("corpus"):
        return True
    queries = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(
        item.fixturenames
    )
    return settings.IN_PROCESS_TESTS_ONLY and not queries


def place_in_the_run(item):
    """A shared site starts once in each worker, and is up for as short a time as can be.

    An idle site still polls its database. Playwright goes last: it keeps an event loop running on
    this thread, beside which Django refuses queries. Its tests with a site of their own are the
    longest, and would leave the other workers idle if they came at the very end.
    """
    uses = set(item.fixturenames)
    in_browser = "browser" in uses
    stage = 2 if in_browser else 1 if "shared_site" in uses else 0
    backend = [None, *BACKENDS].index(_backend(item))
    return stage, backend, not (in_browser and "make_site" in uses)
