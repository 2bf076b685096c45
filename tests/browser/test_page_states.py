"""axe-core on the pages that need a past or an account, and on what opens within a page."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.pages import eventually_on, seat_against_program
from tests.support.clients import RESIGN, Match, offer

pytestmark = pytest.mark.sqlite_only


def check(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert_fits_and_passes_axe(page)


@BOTH_LOOKS
def test_a_match_from_its_first_move_to_its_replay(site, open_page, device, scheme, locale):
    # A small board, since most of the time goes on points, which test_pages.py has checked.
    page, opponent = seat_against_program(
        site, open_page, settings={"game": "pig"}, device=device, color_scheme=scheme, locale=locale
    )
    page.keyboard.press("r")
    opponent.until("state")
    opponent.act(offer("draw"))
    page.keyboard.press("p")
    expect(page.locator(".past")).to_be_visible()
    page.keyboard.press("m")
    check(page, "#typed")
    for key in ("Escape", "?"):
        page.keyboard.press(key)
    check(page, "#help")
    for key in ("Escape", "e"):
        page.keyboard.press(key)
    match = opponent.act(RESIGN)["match"]
    page.emulate_media(contrast="more")
    check(page, "#result")
    page.emulate_media(contrast="no-preference")
    for path, shown in (("?move=0", ".pig"), ("?plain", ".position p"), ("receipt/", "table")):
        page.goto(f"/matches/{match}/{path}")
        check(page, shown)


@BOTH_LOOKS
def test_the_dialogs_and_the_pages_of_an_account(site, open_page, device, scheme, locale):
    page = open_page(device=device, color_scheme=scheme, locale=locale)
    page.locator('[data-opens="levels"]').click()
    check(page, "#levels")
    page.keyboard.press("Escape")
    page.locator("#quick-match").click()
    check(page, "#search")
    page.keyboard.press("Escape")
    page.goto("/new/pig/?seats=4")
    page.locator("main .primary").click()
    check(page, "#seating")

    cookies = site.member().browser.http.cookies.items()
    page.context.add_cookies(
        [{"name": k, "value": v, "url": page.url.split("/rooms")[0]} for k, v in cookies]
    )
    for path in ("/me/tokens/", "/me/delete/", "/accounts/password/change/", "/accounts/logout/"):
        page.goto(path)
        assert page.url.endswith(path)
        check(page, "main form")


def test_a_replay_that_is_still_loading_passes_axe(site, open_page):
    match, held = Match(site, game="pig").state["match"], []
    page = open_page(
        f"/matches/{match}/?move=0",
        prepare=lambda page: page.route("**/steps/*", lambda route: held.append(route)),
    )
    expect(page.locator("#notes")).to_have_text("Loading…")
    assert_fits_and_passes_axe(page)
    eventually_on(page, lambda: held)
    held[0].continue_()
    check(page, ".pig")
