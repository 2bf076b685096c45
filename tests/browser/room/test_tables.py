import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import PHONE, button, room_of

pytestmark = pytest.mark.sqlite_only


def seat(page, number):
    return page.get_by_role("group", name=f"Seat {number}")


def test_a_table_of_four_is_laid_left_saved_and_resumed(open_page):
    host = open_page("/new/pig/?seats=4&clock=none")
    button(host, "Open the room").click()
    friend = open_page(f"/rooms/{room_of(host)}/", PHONE)
    # Joining loads the page anew, and a tap on the old one would be lost with it.
    with friend.expect_navigation():
        seat(friend, 4).get_by_role("button", name="Sit here").tap()
    name = friend.locator(".me").inner_text()
    expect(seat(host, 4)).to_contain_text(name)
    seat(friend, 3).get_by_role("button", name="Sit here").tap()
    # A change of seats replaces the buttons, which must not fall in the middle of a click.
    expect(seat(host, 3)).to_contain_text(name)
    seat(host, 2).get_by_role("button", name="Add a bot: Hard").click()
    seat(host, 2).get_by_role("button", name="Remove").click()
    seat(host, 2).get_by_role("button", name="Add a bot: Easy").click()
    expect(seat(host, 2).get_by_role("button", name="Remove")).to_be_visible()
    expect(seat(host, 3)).to_contain_text(name)
    button(host, "Start").click()
    expect(friend.locator(".player:visible")).to_have_count(3)
    for part in (".pig .tray", "#dock"):
        expect(friend.locator(part)).to_be_in_viewport(ratio=1)

    button(friend, "Leave the table").tap()
    expect(host.locator('[data-seat="2"]')).to_contain_text("Bot playing")
    button(friend, "Take my seat back").tap()
    expect(host.locator('[data-seat="2"]')).not_to_contain_text("Bot playing")
    button(host, "Save for later").click()
    button(friend, "Accept").tap()
    expect(host.locator("#notes")).to_contain_text("Paused")
    host.goto("/")
    host.get_by_role("link", name="Paused").click()
    room_of(host)
    button(host, "Resume the game").click()
    expect(friend.locator("#notes")).to_contain_text("asks to resume")
    button(friend, "Resume the game").tap()
    expect(button(host, "Roll")).to_be_enabled()
