import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing.pages import BROWSERS, CHROMIUM_FLAGS, DESKTOP, NETWORK_NAME
from tests.support.servers.site import Site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    found = filter(None, map(shutil.which, BROWSERS))
    if (path := next(found, None)) is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def browsed_site(backend, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("browsed"), **backend()).start() as site:
        yield site


@pytest.fixture
def site(browsed_site):
    with browsed_site.checked():
        yield browsed_site


@pytest.fixture
def open_page(browser, site):
    """A page in a new browser profile. Any console error or foreign request fails the test."""
    contexts, problems = [], []

    def open_page(
        path="/", device=DESKTOP, server=None, prepare=None, host=NETWORK_NAME, **options
    ):
        origin = f"http://{host}:{(server or site.server).port}"
        contexts.append(browser.new_context(base_url=origin, **device, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", problems.append)
        page.on("console", lambda line: is_problem(line) and problems.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(origin) or problems.append(sent.url))
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def is_problem(line):
    # The browser itself reports a socket that cannot connect, and a form that is refused.
    expected = ("WebSocket connection to", "status of 409", "status of 400", "status of 403")
    # It does the same for a position that is refused, and for an outage that a test brings about.
    expected += ("status of 422", "status of 503")
    return line.type == "error" and not any(text in line.text for text in expected)
