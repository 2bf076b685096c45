"""Choosing the rule of a quick match, and the clock of a room or a challenge."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import PHONE
from tests.support.lobby import befriend, invitation, online, signed_in_as
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


def test_a_search_is_for_the_rules_that_are_ticked_and_remembers_them(site, open_page):
    member = site.member()
    page = open_page(device=PHONE, prepare=signed_in_as(member))

    def rules():
        return site.sql(f"SELECT variant FROM lobby_seek WHERE user_id = {member.id} ORDER BY 1")

    page.get_by_role("button", name="Quick match").tap()
    eventually(lambda: rules() == [("freestyle",)])
    page.locator("#search").get_by_label("Freestyle").uncheck()
    expect(page.locator("#resting")).to_be_visible()
    page.locator("#search").get_by_label("Renju").check()
    eventually(lambda: rules() == [("renju",)])
    page.locator("#search").get_by_role("button", name="Cancel").tap()
    eventually(lambda: not rules())
    page.reload()
    page.get_by_role("button", name="Quick match").tap()
    eventually(lambda: rules() == [("renju",)])


def test_a_room_gets_a_clock_of_ones_own_with_odds(site, open_page):
    page = open_page("/new/caro/")
    expect(page.get_by_label("Minutes for the game")).to_be_hidden()
    page.get_by_label("Other, or time odds").check()
    page.get_by_label("Your opponent's minutes").fill("2")
    page.get_by_role("button", name="Open the room").click()
    page.wait_for_url("**/rooms/*/")
    state = site.guest().join(page.url.split("/")[-2])
    assert state["clock"] == {"initial": 420, "increment": 4, "second_initial": 120}


def test_a_challenge_has_a_rule_and_any_clock(site, open_page):
    member, friend = site.member(), site.member()
    befriend(member, friend)
    socket = online(friend)
    page = open_page("/friends/", prepare=signed_in_as(member))
    expect(page.locator("#friends .row")).to_contain_text("Online")
    page.locator("#friends").get_by_role("button", name="Challenge").click()
    dialog = page.locator("#challenge")
    dialog.get_by_label("Renju").check()
    dialog.get_by_label("Other, or time odds").check()
    dialog.get_by_label("Your opponent's minutes").fill("2")
    expect(dialog.get_by_label("Rated")).to_be_disabled()
    dialog.get_by_role("button", name="Challenge").click()
    terms = invitation(socket)["terms"]
    assert terms.startswith("Caro · Renju · 2 min + 4 s, but 7 min for your opponent")
