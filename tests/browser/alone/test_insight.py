import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, button, cell, stones
from tests.support.clients import RESIGN, Match

pytestmark = pytest.mark.sqlite_only

#: The engine may have to be compiled first.
ENGINE_MS = 300_000
THREE = "h8 a1 i8 a15 j8"


def test_the_board_shows_threats_and_numbers_and_answers_a_move(open_page):
    page = open_page(f"/analysis/?rule=freestyle&moves={THREE}&engine=off")
    button(page, "Threats").click()
    expect(page.locator("#threats")).to_have_text("X can make an open four at g8, k8.")
    expect(cell(page, "k8")).to_have_attribute("aria-label", "k8, empty, a threat of Black (X)")
    button(page, "Numbers").click()
    expect(cell(page, "j8")).to_have_text("5")
    assert_fits_and_passes_axe(page)

    button(page, "Why not here?").click()
    cell(page, "c3").click()
    expect(page.locator("#why-not")).to_contain_text("c3 loses", timeout=ENGINE_MS)
    expect(page.locator(".cell.ghost")).to_have_text(["2", "1"])
    expect(stones(page)).to_have_count(5)
    assert_fits_and_passes_axe(page)
    button(page, "Play this move").click()
    expect(stones(page)).to_have_count(6)
    expect(page.locator("#why-not")).to_be_hidden()


def test_the_explorer_plays_a_move_and_the_engine_thinks_on(open_page):
    page = open_page("/analysis/?rule=standard&size=20", PHONE)
    button(page, "Opening explorer").tap()
    page.get_by_label("Which games").select_option("engine")
    expect(page.locator("#explorer")).to_contain_text("These are the engine’s games")
    page.locator(".played .row").first.tap()
    expect(stones(page)).to_have_count(1)
    expect(page.locator("#depth")).to_contain_text("Depth", timeout=ENGINE_MS)
    assert_fits_and_passes_axe(page)
    with page.expect_response(lambda reply: '"seconds"' in (reply.request.post_data or "")):
        button(page, "Think longer").tap()
    button(page, "Stop").tap()
    expect(button(page, "Think longer")).to_be_visible()


def test_a_tap_on_an_empty_point_of_a_review_asks_why_not(site, open_page):
    match = Match(site)
    match.play(THREE)
    page = open_page(f"/matches/{match.act(1, RESIGN)['match']}/review/")
    cell(page, "c3").click()
    expect(page.locator("#why-not")).to_contain_text("open four at k8", timeout=ENGINE_MS)
    cell(page, "i8").click()
    expect(stones(page)).to_have_count(3)
    expect(page.locator("#why-not")).to_be_hidden()
