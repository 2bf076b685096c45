"""Text that is long, or that shares a phone's screen with much else, stays whole."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    PHONE,
    SHORT_PHONE,
    assert_in_sight,
    seat_against_program,
    visit_as,
)
from tests.support.clients import RESIGN, SHORT_GAME, Match, Visitor
from tests.support.notifications import DAY
from tests.support.owner import configure
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

IS_WHOLE = "(element) => element.scrollWidth <= element.clientWidth"


def test_a_long_email_address_wraps(site, open_page):
    address = f"{'a' * 60}@example.org"
    member = Visitor(site.server).sign_up(email=address).program()
    page = visit_as(open_page("/healthz", PHONE), member, "/accounts/email/")
    assert page.locator("main p", has_text=address).evaluate(IS_WHOLE)


def test_the_sites_name_gives_way_to_a_streak_and_both_counts(own_site, open_page):
    configure(own_site, name="Câu lạc bộ Cờ Hoa Sen")
    me = own_site.member()
    Match(own_site, [me, own_site.guest()]).play(SHORT_GAME)
    eventually(lambda: "Earns day" not in me.browser.get("/").text)
    own_site.guest().join(me.create(clock={"per_move": DAY}))
    page = visit_as(open_page("/healthz", PHONE, own_site.server, locale="vi-VN"), me, "/")
    expect(page.locator("#turns")).to_be_visible()
    assert page.locator(".streak-chip .pill").evaluate(IS_WHOLE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_three_rings_makes_room_for_its_result(site, open_page):
    settings = {"game": "three-rings"}
    page, rival = seat_against_program(site, open_page, settings=settings, device=SHORT_PHONE)
    rival.act(RESIGN)
    for part in ("#result", ".asked", ".prompt-tools"):
        assert_in_sight(page.locator(part))


def test_the_card_between_rushes_is_centred(open_page):
    page = open_page("/puzzles/rush/")
    box = page.locator("#between-rushes").bounding_box()
    assert box["x"] + box["width"] / 2 == page.viewport_size["width"] / 2
