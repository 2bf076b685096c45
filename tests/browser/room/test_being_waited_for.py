"""What pages show while a table waits for someone, and after a loss to the computer."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    PHONE,
    assert_in_sight,
    await_turn,
    button,
    cell,
    eventually_on,
    lose_to_the_computer,
    room_of,
    stones,
)

pytestmark = pytest.mark.sqlite_only


def test_a_friend_is_told_that_the_game_waits_for_the_host_who_left_to_send_the_link(
    site, open_page
):
    host = open_page("/new/caro/?clock=60")
    button(host, "Open the room").click()
    room = room_of(host)
    eventually_on(host, lambda: not site.stranger().look(room)["seats"][0]["away"])
    host.goto("/rules/")
    eventually_on(host, lambda: site.stranger().look(room)["seats"][0]["away"])
    friend = open_page(f"/rooms/{room}/", PHONE)
    with friend.expect_navigation():
        button(friend, "Join the game").tap()
    assert_in_sight(friend.get_by_text("to come back").first)
    host.goto(f"/rooms/{room}/")
    expect(friend.locator("#notes")).not_to_contain_text("to come back")
    expect(friend.locator(".player.active")).to_have_count(1)


def test_the_move_that_lost_to_the_computer_is_taken_back_from_the_result(open_page):
    page = open_page("/new/caro/?opponent=hard&clock=none")
    page.locator("form .primary").last.click()
    room_of(page)
    lose_to_the_computer(page, lambda point: cell(page, point).click())
    count, take_back = stones(page).count(), button(page, "Take back my last move")
    expect(take_back).to_be_visible()
    page.set_viewport_size(PHONE["viewport"])
    assert_in_sight(take_back)
    take_back.press("Enter")
    await_turn(page)
    expect(stones(page)).to_have_count(count - 2)
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator(".cell:focus")).to_have_count(1)
