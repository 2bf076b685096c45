import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_each_fits_and_passes_axe
from tests.support.browsing.pages import button, stones
from tests.support.clients import Match

pytestmark = pytest.mark.sqlite_only


def test_the_room_pages_first_load_is_a_few_files_and_under_100_kb(site, open_page):
    match = Match(site)
    match.play("h8 i9")
    page = open_page(f"/rooms/{match.room}/", locale="vi-VN")
    expect(stones(page)).to_have_count(2)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    print(f"first load: {sum(sizes)} bytes")
    assert len([size for size in sizes if size]) <= 8
    assert 20_000 < sum(sizes) < 100_000


def test_preferences_and_language_are_kept(site, open_page):
    page = open_page(f"/rooms/{Match(site).room}/")
    for name in ("Dark theme", "Wooden board", "Sound"):
        button(page, name).click()
    page.locator(".language button").click()
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 21, 28)")
    expect(page.locator(".board")).to_have_css("background-color", "rgb(201, 160, 102)")
    expect(button(page, "Âm thanh")).to_have_attribute("aria-pressed", "false")


def test_the_api_reference_loads_from_this_host_alone(open_page):
    expect(open_page("/api/docs/").get_by_text("/api/v1/guests/")).to_be_visible()


@BOTH_LOOKS
def test_every_page_fits_and_passes_axe(site, open_page, device, scheme, locale):
    host = site.guest(f"{locale} " + "W" * 26)
    match = Match(site, [host, site.guest()], clock={"per_move": 600})
    match.play("h8 i9")
    page = open_page(device=device, color_scheme=scheme, locale=locale)
    rooms = [f"/rooms/{room}/" for room in (match.room, host.create())]
    people = ["/accounts/login/", "/accounts/signup/", "/leaderboard/", "/friends/?q=w"]
    people.append("/bots/")
    people += [f"/players/{host.id}/", f"/players/{host.id}/report/"]
    paths = [
        "/",
        "/watch/",
        "/chat/",
        "/rules/",
        "/new/caro/",
        "/me/",
        "/api/docs/",
        *people,
        *rooms,
    ]
    paths += ["/me/games/", "/notifications/"]
    paths += ["/tournaments/", "/tournaments/new/", "/lessons/", "/lessons/fours/"]
    paths += [f"/puzzles/{part}" for part in ("", "rush/", "missed/", "days/")]
    assert_each_fits_and_passes_axe(page, paths)
