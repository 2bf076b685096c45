import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.pages import (
    await_turn,
    button,
    cell,
    lose_to_the_computer,
    room_of,
    spoken,
    stones,
)

#: The engine may have to be compiled first.
ENGINE_MS = 300_000


def labels(page):
    return stones(page).evaluate_all("(all) => all.map((one) => one.getAttribute('aria-label'))")


def test_lose_review_retry_export_and_import_again(open_page):
    # White has an open three, so the first careless move loses, whatever the computer's mood.
    page = open_page("/analysis/?engine=off")
    for point in ("h8", "h9", "i8", "i9", "g7", "j9"):
        cell(page, point).click()
    page.get_by_label("Level of the computer").select_option("medium")
    button(page, "Play the computer from here").click()
    room_of(page)
    lose_to_the_computer(page, lambda point: cell(page, point).click())
    final = labels(page)
    page.get_by_role("link", name="Review the game").click()

    lesson = page.locator('[data-kind="losing_move"]')
    expect(lesson).to_contain_text("lost the game for Black (X)", timeout=ENGINE_MS)
    number = int(re.search(r"Move (\d+)", lesson.inner_text())[1])
    expect(page.locator(f'.moves [aria-label^="{number}. "]')).to_have_class("flag")
    expect(page.locator("#chance")).to_have_text("0%")
    button(page.locator('[data-kind="forced_win"]'), "Show on the board").click()
    expect(page.locator(".cell.ghost").first).to_be_visible()
    assert "White (O) had a forced win from move" in spoken(page)[-1]

    button(lesson, "Try it again").click()
    room_of(page)
    await_turn(page)
    expect(stones(page)).to_have_count(number - 1)
    cell(page, "o8").click()
    expect(stones(page)).to_have_count(number + 1)

    page.go_back()
    with page.expect_download() as download:
        page.get_by_role("link", name="SGF").click()
    page.get_by_role("link", name="Import games").click()
    page.get_by_label("A file").set_input_files(download.value.path())
    button(page, "Import").click()
    expect(page.locator(".verdict h2")).to_have_text("Anh Khoa (computer) wins")
    expect(stones(page)).to_have_count(len(final))
    assert labels(page) == final


@pytest.mark.sqlite_only
def test_the_analysis_board_keeps_variations_and_referees_two_players(open_page):
    page = open_page("/analysis/?engine=off")
    for point in ("h8", "a1", "i8", "a3", "j8", "a5"):
        cell(page, point).click()
    expect(stones(page)).to_have_count(6)
    button(page, "One move back").click()
    cell(page, "h8").click()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(cell(page, "g8")).to_have_attribute("aria-label", "g8, White (O), last move")
    button(page, "One move back").click()
    button(page.locator("#branches"), "a5").click()

    button(page, "Show the best moves").click()
    expect(page.locator("#lines .row").first).to_contain_text("Forced win", timeout=ENGINE_MS)
    button(page, "Show the best moves").click()
    for point in ("k8", "g8", "l8", "a7"):
        cell(page, point).click()
    expect(page.locator("#turn")).to_have_text("Black (X) wins")
    expect(page.locator("#remark")).to_contain_text("The game is over")
    page.reload()
    expect(stones(page)).to_have_count(9)


@pytest.mark.sqlite_only
def test_a_position_is_pasted_or_set_up(open_page):
    page = open_page("/analysis/?engine=off")
    button(page, "Paste a position").click()
    page.get_by_label("Moves, a game file's text or a link").fill("h8 h8")
    button(page, "Use this position").click()
    expect(page.locator("#paste-error")).to_have_text("Line 1, move 2: h8 is taken.")
    page.get_by_label("Moves, a game file's text or a link").fill("(;SZ[19]RU[renju];B[jj];W[aa])")
    button(page, "Use this position").click()
    expect(page.locator(".cell")).to_have_count(19 * 19)
    expect(page.locator("#rule")).to_have_value("renju")

    button(page, "Set up a position").click()
    for point in ("k10", "l10"):
        cell(page, point).click()
    button(page, "Use this position").click()
    expect(page.locator("#remark")).to_contain_text("3 black and 1 white")
    cell(page, "l10").click()
    button(page, "Use this position").click()
    expect(page.locator("#turn")).to_have_text("White (O) to move")
    expect(stones(page)).to_have_count(3)


@BOTH_LOOKS
@pytest.mark.sqlite_only
def test_the_study_pages_fit_and_pass_axe(open_page, device, scheme, locale):
    page = open_page("/imports/", device=device, color_scheme=scheme, locale=locale)

    def check(ready):
        expect(page.locator(ready).first).to_be_visible(timeout=ENGINE_MS)
        assert_fits_and_passes_axe(page)

    page.locator("textarea").fill(f"Black: {'W' * 60}\nh8 a1 i8 a2 j8 a3 k8 a4 l8")
    page.locator("main .primary").click()
    check(".lesson")
    page.goto("/imports/")
    check("#imported")
    page.goto("/analysis/?moves=h8+i9")
    check("#lines .row")


@pytest.mark.sqlite_only
def test_advice_comes_by_itself_once_the_engine_is_ready(open_page):
    def starting_up(page):
        nothing = {"lines": [], "depth": 0, "forced_win": None}
        page.route("**/api/v1/analysis/", lambda route: route.fulfill(json=nothing))

    page = open_page("/analysis/?moves=h8", prepare=starting_up)
    expect(page.locator("#lines")).to_contain_text("starting up")
    page.unroute("**/api/v1/analysis/")
    expect(page.locator("#lines .row")).to_have_count(3, timeout=ENGINE_MS)


@pytest.mark.sqlite_only
def test_a_change_of_rule_keeps_the_later_moves_that_it_allows(open_page):
    page = open_page("/analysis/?engine=off&moves=h8+a1+i8+a3+j9+a5+j10+a7+j8&move=2")
    page.locator("#rule").select_option("standard")
    expect(page).to_have_url(re.compile("standard.*j8.*move=2"))
    page.locator("#rule").select_option("renju")
    expect(page).to_have_url(re.compile("renju.*a1&move=2"))


@pytest.mark.sqlite_only
def test_undo_brings_back_the_variations_that_any_change_lost(open_page):
    page = open_page("/analysis/?engine=off&rule=caro&moves=h8+i9+h9&move=1")
    tried = page.locator("#branches button")
    expect(button(page, "Undo")).to_be_disabled()
    cell(page, "g7").click()
    expect(stones(page)).to_have_count(2)
    button(page, "One move back").click()
    for change, kept in (
        (lambda: button(page, "Clear the board").click(), 0),
        (lambda: page.locator("#rule").select_option("renju"), 2),
        (lambda: page.locator("#size").select_option("19"), 2),
        (lambda: button(page, "Delete this move").click(), 0),
    ):
        expect(tried).to_have_text(["i9", "g7"])
        before = page.url
        change()
        expect(page).not_to_have_url(before)
        expect(tried).to_have_count(kept)
        changed = page.url
        button(page, "Undo").click()
        expect(page).to_have_url(re.compile(r"size=15&rule=caro&moves=h8\+g7&move=1"))
        expect(page.locator("#rule")).to_have_value("caro")
        button(page, "Redo").click()
        expect(page).to_have_url(changed)
        page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect(page).to_have_url(re.compile(r"moves=h8\+i9\+h9&move=1"))
    expect(button(page, "Undo")).to_be_disabled()
    assert spoken(page)[-2:] == ["Undone.", "Move 1: Black (X), h8."]


@pytest.mark.sqlite_only
def test_the_analysis_board_catches_up_by_itself_after_a_network_cut(open_page):
    page = open_page("/analysis/?engine=off&moves=h8+a1+i8+a2+j8+a3+k8+a4")
    page.route("**/api/v1/**", lambda route: route.fulfill(status=503))
    cell(page, "l8").click()
    expect(page.locator("#remark")).to_contain_text("could not be reached")
    page.unroute("**/api/v1/**")
    expect(page.locator("#turn")).to_have_text("Black (X) wins")
    expect(page.locator("#remark")).to_be_hidden()
    assert spoken(page)[-2:] == ["The site answers again.", "Black (X) wins"]


@pytest.mark.sqlite_only
def test_a_queued_review_shows_its_place(open_page):
    page = open_page("/imports/")
    state = {"status": "waiting", "done": 0, "total": 3, "place": 7, "ask_again_in": 0.1}
    page.route("**/api/v1/imports/*/review/", lambda route: route.fulfill(json=state))
    page.locator("textarea").fill("h8 a1")
    button(page, "Import").click()
    for place in (7, 6):
        state["place"] = place
        expect(page.locator("#progress")).to_contain_text(f"number {place} in the queue")
    assert len([words for words in spoken(page) if "queue" in words]) == 1
    page.unroute("**/api/v1/imports/*/review/")
    expect(page.locator(".lesson h2")).to_have_text(
        "White (O) was behind from the opening", timeout=ENGINE_MS
    )
