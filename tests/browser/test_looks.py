"""What a used site must still show and say: with a banner, on wood, and to a keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import assert_in_sight, button, eventually_on, spoken
from tests.support.clients import Match
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

LAPTOP = {"viewport": {"width": 1280, "height": 600}}


def test_an_announcement_leaves_the_rooms_main_button_in_sight(site, open_page):
    page = open_page(f"/rooms/{Match(site).room}/")
    main_button = page.locator("#dock .btn").last
    assert_in_sight(main_button)
    page.locator("#announcement").evaluate(
        "(banner) => Object.assign(banner, {hidden: false, textContent: 'Club night is on Friday'})"
    )
    assert_in_sight(main_button)


def test_the_focus_does_not_hide_behind_a_long_forms_buttons(open_page):
    page = open_page("/tournaments/new/", device=LAPTOP)
    page.locator("#terms input:visible").first.focus()
    while not page.locator(".in-view :focus").count():
        focused, buttons = (page.locator(part).bounding_box() for part in (":focus", ".in-view"))
        assert focused["y"] < buttons["y"]
        page.keyboard.press("Tab")


def test_a_wooden_puzzle_shows_the_solvers_stone(open_page):
    page = open_page("/lessons/fours/")
    page.evaluate("document.documentElement.dataset.skin = 'wood'")
    expect(page.locator("#side use")).to_be_hidden()
    expect(page.locator("#side svg")).to_have_css("background-color", "rgb(28, 27, 32)")


def test_entering_a_tournament_is_announced(site, open_page):
    page = open_page(Event(site, 1).url)
    button(page, "Enter the tournament").click()
    expect(page.locator("#yours")).to_contain_text("You are in")
    eventually_on(page, lambda: any(line.startswith("You are in") for line in spoken(page)))
