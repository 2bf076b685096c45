import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, button

pytestmark = pytest.mark.sqlite_only


def test_the_menus_work_by_keyboard_and_one_is_open_at_a_time(open_page):
    page = open_page("/watch/")
    learn, community = page.locator(".top nav summary").all()
    rules = page.get_by_role("link", name="Rules")
    learn.press("Enter")
    expect(rules).to_be_in_viewport(ratio=1)
    assert_fits_and_passes_axe(page)
    rules.press("Escape")
    expect(rules).to_have_count(0)
    expect(learn).to_be_focused()

    learn.press("Space")
    rules.press("Tab")
    expect(community).to_be_focused()
    expect(rules).to_have_count(0)
    community.press("Enter")
    page.get_by_role("link", name="Lobby chat").press("Enter")
    expect(page.get_by_label("Message", exact=True)).to_be_in_viewport(ratio=1)


def test_a_phone_has_both_groups_and_the_settings_under_more(open_page):
    page = open_page("/watch/", device=PHONE)
    more = page.locator(".bottom summary")
    more.tap()
    for name in ("Analysis", "Rules", "Leaderboard", "Friends", "Lobby chat"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert_fits_and_passes_axe(page)
    page.touchscreen.tap(30, 25)
    expect(page.get_by_role("link", name="Rules")).to_have_count(0)
    assert page.url.endswith("/watch/")

    more.tap()
    button(page, "Dark theme").tap()
    page.locator(".bottom").get_by_role("button", name="Tiếng Việt").tap()
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
