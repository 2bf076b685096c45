"""Beating a character, filling the streak, and what the pages make of both."""

import pytest
from playwright.sync_api import expect

from tests.browser.alone.test_puzzles import embedded_puzzle, solve
from tests.site.test_vietnamese import foreign_words
from tests.support.browsing.accessibility import (
    BOTH_LOOKS,
    assert_each_fits_and_passes_axe,
    assert_fits_and_passes_axe,
)
from tests.support.browsing.pages import (
    PHONE,
    SHORT_PHONE,
    SIDEWAYS_PHONE,
    assert_in_sight,
    cell,
    room_of,
    spoken,
)
from tests.support.ladder import beat_the_computer_on

pytestmark = pytest.mark.sqlite_only

WORDS = {
    "en-GB": ("You beat Bé Na!", "Tí Sún (computer)"),
    "vi-VN": ("Thắng Bé Na rồi!", "Tí Sún (máy)"),
}


@BOTH_LOOKS
def test_a_newcomer_beats_the_first_character_and_goes_on(site, open_page, device, scheme, locale):
    on_phone, (cheer, second) = device is PHONE, WORDS[locale]
    motion = "reduce" if on_phone else "no-preference"
    page = open_page(device=device, color_scheme=scheme, locale=locale, reduced_motion=motion)

    def start():
        page.goto("/")
        page.locator(".rungs").get_by_role("button", name="Bé Na").click()

    beat_the_computer_on(page, site, start, lambda at: cell(page, at).click())
    won, dialog = page.url, page.get_by_role("dialog", name=cheer)
    expect(dialog.locator(".beaten")).to_have_count(1)
    assert cheer in spoken(page)
    assert dialog.locator(".confetti").is_visible() != on_phone
    for part in dialog.locator(".btn").all():
        assert_in_sight(part)
    if on_phone:
        for other in (SHORT_PHONE, SIDEWAYS_PHONE, PHONE):
            page.set_viewport_size(other["viewport"])
            dialog.locator(".primary").scroll_into_view_if_needed()
            assert_in_sight(dialog.locator(".primary"))
    page.wait_for_function("() => document.getAnimations().every((a) => a.playState != 'running')")
    assert_fits_and_passes_axe(page)
    assert not on_phone or foreign_words(dialog.inner_text()) == []

    dialog.locator("[data-shares]").click()
    expect(dialog.locator("[data-shares]")).to_have_text(
        "Đã sao chép link" if on_phone else "Link copied"
    )
    dialog.locator(".primary").click()
    expect(page.locator("#others")).to_contain_text(second)
    assert room_of(page) not in won
    assert page.locator("#others .status.computer").is_visible() == on_phone
    page.goto(won)
    expect(page.locator("#dock .primary")).to_contain_text("Tí Sún")
    assert_fits_and_passes_axe(page)
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.locator("#dock .primary").click()
    expect(page.locator("#others")).to_contain_text(second)
    user = page.locator("html").get_attribute("data-user")
    assert_each_fits_and_passes_axe(page, ["/", "/leaderboard/", f"/players/{user}/"])
    expect(page.locator(".rungs .beaten")).to_contain_text("Bé Na")


def test_a_puzzle_fills_the_day_and_the_next_makes_two(own_site, open_page):
    # The puzzle's page would reload itself on a first visit from another date.
    page = open_page("/rules/", server=own_site.server, timezone_id="Pacific/Kiritimati")
    for before, after in (("Start a streak", "Day 1"), ("Today makes 2", "2 days in a row")):
        page.goto("/puzzles/")
        expect(page.locator(".streak")).to_contain_text(before)
        solve(page, embedded_puzzle(page))
        expect(page.locator(".streak b")).to_have_text(after)
        expect(page.locator('.week .done[aria-current="date"]')).to_be_visible()
        assert after in spoken(page)
        own_site.move_calendar(days=1)
    assert own_site.sql("SELECT DISTINCT time_zone FROM progress_day") == [("Pacific/Kiritimati",)]
