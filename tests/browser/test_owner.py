"""An owner's first start, and what the site then looks like from inside and from outside."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import (
    assert_each_fits_and_passes_axe,
    assert_fits_and_passes_axe,
)
from tests.support.browsing.pages import PHONE, button
from tests.support.clients import PASSWORD
from tests.support.owner import picture, setup_path

pytestmark = pytest.mark.sqlite_only
NAME = "Câu lạc bộ cờ trường Nguyễn Thị Minh"


@pytest.fixture
def site(own_site):
    return own_site


def test_the_printed_link_sets_up_a_closed_site_which_an_invitation_opens(site, open_page):
    outsider = open_page("/chat/", device=PHONE, color_scheme="dark")
    page = open_page(setup_path(site), timezone_id="Europe/Oslo")
    assert_fits_and_passes_axe(page)
    page.get_by_label("Your name", exact=True).fill("Cô Hiệu")
    for name in ("password1", "password2"):
        page.locator(f"[name={name}]").fill(PASSWORD)
    page.get_by_label("The site's name").fill(NAME)
    page.get_by_label("By invitation").check()
    logo = {"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": picture("JPEG")}
    page.get_by_label("Logo").set_input_files(logo)
    page.get_by_label("Colour").fill("#ffee00")
    page.get_by_label("Contact").fill("co.hieu@example.org")
    button(page, "Set up the site").click()
    link = page.locator(".field-link").inner_text()
    assert site.sql("SELECT time_zone FROM site_settings_sitesettings") == [("Europe/Oslo",)]
    page.goto("/admin/site_settings/page/add/")
    page.locator("[name=kind]").select_option("about")
    page.locator("[name=language]").select_option("en")
    page.locator("[name=text]").fill("# Us\n\n- We meet on **Fridays**.\n- [Rules](/rules/)")
    page.locator("[name=_save]").click()
    expect(page.locator(".messagelist")).to_contain_text("About")
    assert_each_fits_and_passes_axe(page, ["/", "/about/"])

    outsider.goto("/chat/")
    expect(outsider.locator("main")).to_contain_text(f"{NAME} is for those who have an account")
    assert_each_fits_and_passes_axe(outsider, ["/about/", "/chat/", link])
    for name in ("password1", "password2"):
        outsider.locator(f"[name={name}]").fill(PASSWORD)
    button(outsider, "Sign up").tap()
    expect(outsider.locator("#quick-match")).to_be_visible()
    assert_fits_and_passes_axe(outsider)
