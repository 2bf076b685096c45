"""My games, the bell, and the offer of push, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.pages import await_turn, button, cell, room_of
from tests.support.clients import RESIGN, place
from tests.support.lobby import befriend, signed_in_as
from tests.support.notifications import DAY, awaited
from tests.support.servers.push import Browser
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


def game_of(me, other, days):
    room = me.create(clock={"per_move": days * DAY}, private=True)
    other.join(room)
    return room


def test_my_games_leads_from_one_turn_to_the_next(site, open_page):
    me, other = site.member(), site.guest()
    slow, quick = game_of(me, other, 14), game_of(me, other, 1)
    awaited(me, "turn", "turn")
    page = open_page("/rules/", prepare=signed_in_as(me))
    expect(page.locator("#bell .badge")).to_have_text("2")
    expect(page.locator("#turns .badge")).to_have_text("2")
    page.locator("#turns").click()
    expect(page.locator("#to-move .row").last).to_contain_text("left")
    page.locator("#to-move .row").first.click()
    assert room_of(page) == quick
    await_turn(page)
    eventually(lambda: [n["url"] for n in me.get("me/notifications/") if n["seen"]])
    expect(page.locator("#bell .badge")).to_have_text("1")
    cell(page, "h8").click()
    page.get_by_role("link", name="Next game (1)").click()
    page.wait_for_url(f"**/{slow}/")
    await_turn(page)
    expect(page.locator("#mine .clock")).to_have_text("13d 23h")
    cell(page, "h8").click()
    expect(page.locator("#dock a")).to_have_text("My games")
    expect(page.locator("#turns")).to_be_hidden()
    other.act(quick, place("a1"))
    expect(page.locator("#dock a")).to_have_text("Next game (1)")
    other.act(slow, RESIGN)
    button(page, "Rematch").click()
    expect(button(page, "Rematch asked")).to_be_visible()
    expect(page.locator("#dock a")).to_have_text("Next game (1)")


def test_a_game_that_arrives_in_my_games_has_its_board_drawn(site, open_page):
    me = site.member()
    page = open_page("/me/games/", prepare=signed_in_as(me))
    game_of(me, site.guest(), 3)
    expect(page.locator("#to-move .thumbnail")).to_be_visible()
    expect(page.locator("link[href*='caro/diagrams']")).to_have_count(1)


@BOTH_LOOKS
def test_a_challenge_waits_under_the_bell_and_in_my_games(site, open_page, device, scheme, locale):
    me, friend = site.member(), site.member()
    befriend(me, friend)
    game_of(me, friend, 3)
    awaited(me, "turn")
    friend.post("challenges/", {"user": me.id, "game": "caro", "clock": "7d"})
    page = open_page("/", device, prepare=signed_in_as(me), color_scheme=scheme, locale=locale)
    expect(page.locator("#bell .badge")).to_have_text("2")
    expect(page.locator("#challenges .toast")).to_have_count(0)
    page.locator("#bell summary").click()
    expect(page.locator("#bell .notification")).to_have_count(2)
    expect(page.locator("#bell .badge")).to_be_hidden()
    assert_fits_and_passes_axe(page)
    page.locator("#bell .notification").first.click()
    accept = page.locator("#waiting-challenges .primary")
    expect(accept).to_be_visible()
    assert_fits_and_passes_axe(page)
    accept.click()
    assert me.look(room_of(page))["clock"] == {"per_move": 7 * DAY}


def test_the_sender_is_told_that_a_second_challenge_has_replaced_the_first(site, open_page):
    me, friend = site.member(), site.member()
    befriend(me, friend)
    page = open_page("/friends/", prepare=signed_in_as(me))
    notices = page.locator("#challenges .toast")
    for count in (1, 2):
        button(page.locator("#friends"), "Challenge").click()
        button(page.locator("#challenge"), "Challenge").click()
        expect(notices).to_have_count(count)
    expect(notices).to_contain_text(["is no longer open", "waits under My games"])


#: Chromium's own subscription would call its maker's push service.
FAKE_PUSH = """
  window.asked = 0;
  Object.defineProperty(Notification, "permission", { value: "default" });
  Notification.requestPermission = async () => (window.asked++, "granted");
  const subscribe = async () => ({ toJSON: () => (%s) });
  const pushManager = { getSubscription: async () => null, subscribe };
  Object.defineProperty(navigator.serviceWorker, "ready", { value: { pushManager } });
"""


def test_push_is_offered_once_a_player_has_to_wait(site, open_page):
    host = site.guest()
    room = host.create(clock={"per_move": DAY}, first=1)
    script = FAKE_PUSH % json.dumps(Browser(f"https://localhost/{room}").subscription)
    page = open_page(
        f"/rooms/{room}/", host="127.0.0.1", prepare=lambda page: page.add_init_script(script)
    )
    page.locator("#dock .primary").click()
    await_turn(page)
    expect(page.locator("#push-offer")).to_be_hidden()
    cell(page, "h8").click()
    expect(page.locator("#push-offer")).to_be_visible()
    assert page.evaluate("window.asked") == 0
    button(page, "Notify me").click()
    expect(page.locator("#push-offer")).to_contain_text("This device will tell you")
    page.goto("/notifications/")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(3)
    button(page, "Turn push off here").click()
    expect(button(page, "Turn push on here")).to_be_visible()
