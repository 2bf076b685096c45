"""A tournament's results in a browser, and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_each_fits_and_passes_axe
from tests.support.browsing.pages import button
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only


def finished(site, system):
    """With the longest names that there can be."""
    event = Event(
        site, 3, name="Giải Vô Địch Mùa Xuân " * 3 + "Toàn Trường", system=system, rounds=2
    )
    for number, row in enumerate(event.play_to_the_end()["standings"]):
        event.do("rename", entry=row["entry"], name=f"Công Tằng Tôn Nữ Phương Nguyên {number}")
    return event


@BOTH_LOOKS
def test_each_page_fits_and_passes_axe(site, open_page, device, scheme, locale):
    swiss, square = finished(site, "swiss").url, finished(site, "round_robin").url
    parts = ("", "pairings/", "pairings/?by=name", "standings/", "certificates/")
    paths = [f"{swiss}cross-table/", f"{square}cross-table/", *(f"{swiss}print/{p}" for p in parts)]
    page = open_page(paths[0], device, color_scheme=scheme, locale=locale)
    assert_each_fits_and_passes_axe(page, paths)


def test_certificates_print_one_to_a_page_in_dark_ink_and_a_result_leads_to_its_game(
    site, open_page
):
    event = finished(site, "swiss")
    page = open_page(f"{event.url}print/", color_scheme="dark")
    page.get_by_role("link", name="All players").click()
    expect(page.locator(".certificate")).to_have_count(3)
    page.wait_for_load_state()
    page.evaluate("() => { window.print = () => (document.title = 'printed') }")
    button(page, "Print").click()
    expect(page).to_have_title("printed")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(38, 32, 51)")
    expect(page.locator(".top")).to_be_hidden()

    page.emulate_media(media="screen")
    page.goto(f"{event.url}cross-table/")
    page.locator(".met a[href]").first.click()
    expect(page).to_have_url(re.compile("/rooms/"))
