"""Which of the collected tests run, and in what order."""

from django.conf import settings

from tests.support.games import corpus

BACKENDS = ["sqlite", "postgres+redis"]
#: Fixtures that need more than Python, compile the engine, or start a site for one test alone.
NOT_QUICK = {"browser", "postgres", "redis", "programs", "engine", "make_site"}


def _backend(item):
    return item.callspec.params["backend"] if "backend" in item.fixturenames else None


def _is_on_postgres(item):
    return _backend(item) == "postgres+redis"


def _queries_in_process(item):
    fixtures = {"db", "transactional_db"} & set(item.fixturenames)
    return bool(fixtures or item.get_closest_marker("django_db"))


def is_quick(item):
    """Whether the test belongs to the quick suite."""
    marked = item.get_closest_marker("slow") or item.get_closest_marker("corpus")
    return not (marked or _is_on_postgres(item) or NOT_QUICK & set(item.fixturenames))


def is_quick_run(config):
    """Whoever names a folder, a file or a test gets every test in it."""
    return config.getoption("quick") or not (config.getoption("all") or config.option.file_or_dir)


def is_left_out(item):
    if is_quick_run(item.config) and not is_quick(item):
        return True
    on_postgres = _is_on_postgres(item) or settings.IN_PROCESS_TESTS_ONLY
    if on_postgres and item.get_closest_marker("sqlite_only"):
        return True
    if corpus.FOLDER is None and item.get_closest_marker("corpus"):
        return True
    return settings.IN_PROCESS_TESTS_ONLY and not _queries_in_process(item)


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
