"""The service worker, and play with the network cut."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.fingers import Fingers, cells_across
from tests.support.browsing.one_device import scores, start, tap_points
from tests.support.browsing.pages import (
    NETWORK_NAME,
    PHONE,
    button,
    eventually_on,
    stones,
    visit_as,
)

pytestmark = pytest.mark.sqlite_only

#: The text of all that the worker keeps, by cache and address.
KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    kept[name] = {};
    for (const key of await cache.keys()) {
      kept[name][key.url] = await (await cache.match(key)).text();
    }
  }
  return kept;
}"""
WORKER = """() => {
  const worker = navigator.serviceWorker.controller;
  return worker?.state === "activated" ? worker.scriptURL : "";
}"""


@pytest.fixture
def phone(browser):
    """Unlike `open_page`, it lets requests fail."""
    contexts, errors = [], []

    def phone(site, host="127.0.0.1"):
        contexts.append(browser.new_context(base_url=f"http://{host}:{site.server.port}", **PHONE))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto("/")
        return page

    yield phone
    for context in contexts:
        context.close()
    assert errors == []


def await_worker(page, naming="service-worker.js"):
    eventually_on(page, lambda: naming in page.evaluate(WORKER))


def cut(page, site):
    """The browser's own cache goes too, so that only the worker can help."""
    site.server.kill()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_two_finish_a_game_on_one_phone_with_the_network_cut(own_site, phone):
    page = phone(own_site)
    await_worker(page)
    page.context.add_cookies([{"name": "caro_skin", "value": "wood", "url": page.url}])
    cut(page, own_site)
    page.goto("/watch/")
    expect(page.locator("h1")).to_have_text("No connection")
    page.get_by_role("link", name="Two on this device").tap()
    start(page, "An", "Bình", "30×30")
    expect(page.locator("html")).to_have_attribute("data-skin", "wood")
    expect(page.locator(".zoomed")).to_be_visible()
    tap_points(page, "n16 n17 o16 o17")
    page.reload()
    expect(stones(page)).to_have_count(4)
    expect(page.locator(".zoomed")).to_be_visible()
    tap_points(page, "p16 p17 q16 q17 r16")
    expect(page.locator("#result")).to_contain_text("An wins")
    expect(scores(page)).to_have_text(["1", "0"])
    button(page, "Review").tap()
    expect(page.locator("#notes")).to_contain_text("A review needs a connection")

    waiting = page.context.new_page()
    waiting.goto("/rules/caro/")
    expect(waiting.locator("h1")).to_have_text("No connection")
    own_site.server.start()
    page.context.set_offline(False)
    expect(waiting.locator(".diagram").first).to_be_visible()
    button(page, "Review").tap()
    page.wait_for_url("**/imports/*/")
    expect(page.locator("main")).to_contain_text("An wins")


def test_on_plain_http_the_loaded_page_plays_on(site, phone):
    page = phone(site, NETWORK_NAME)
    page.get_by_role("link", name="Two on this device").tap()
    page.wait_for_url("**/one-device/")
    assert page.evaluate("'serviceWorker' in navigator") is False
    page.context.set_offline(True)
    start(page, "An", "Bình")
    expect(page.locator(".zoomable")).to_be_visible()
    Fingers(page).pinch("h8", 40, 200)
    eventually_on(page, lambda: cells_across(page) == 7)
    tap_points(page, "f8 f9 g8 g9 h8 h9 i8 i9 j8")
    expect(page.locator("#result")).to_contain_text("An wins")


def test_an_upgrade_shows_at_once_and_replaces_what_is_kept(own_site, phone, tmp_path):
    def files_of(page):
        return page.locator("link[rel=stylesheet]").first.get_attribute("href").split("/")[2]

    member = own_site.member("Nguyễn Riêng Tư")
    page = visit_as(phone(own_site), member, "/one-device/")
    await_worker(page)
    old = files_of(page)

    # A plug-in's one file gives the site's files a new version, as a release does.
    (tmp_path / "extra/static").mkdir(parents=True)
    (tmp_path / "extra/__init__.py").touch()
    (tmp_path / "extra/static/extra.txt").write_text("new")
    (tmp_path / "extra-1.dist-info").mkdir()
    (tmp_path / "extra-1.dist-info/METADATA").write_text("Name: extra\nVersion: 1\n")
    (tmp_path / "extra-1.dist-info/entry_points.txt").write_text("[caro.apps]\nextra = extra\n")
    own_site.server.kill()
    own_site.environment["PYTHONPATH"] = str(tmp_path)
    own_site.server.start()

    page.reload()
    new = files_of(page)
    assert new != old
    await_worker(page, new)
    (kept,) = page.evaluate(KEPT).values()
    everything = "".join([*kept, *kept.values()])
    assert new in everything and old not in everything
    assert member.name not in everything and f'data-user="{member.id}"' not in everything

    page.goto("/")
    page.locator("#language").evaluate("(form) => form.requestSubmit(form.querySelector('button'))")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    await_worker(page, "language=vi")
    cut(page, own_site)
    page.goto("/one-device/")
    assert files_of(page) == new
    expect(page.locator("#setup h1")).to_have_text("Chung một máy")
