import re

import pytest
from playwright.sync_api import expect

from games.five.records import formats
from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, button, cell, stones

ANNOTATED = """(;GM[4]SZ[15]RU[renju]PB[An]PW[Bình]EV[Spring Cup]DT[2026-03-01]C[Two ways to answer]
;B[hh]C[<img src=x onerror=alert(1)> The centre]LB[ig:A]TR[ih]
(;W[ig]C[Diagonal];B[ii])(;W[ih]C[Direct]))"""


def comment(page):
    return page.get_by_role("textbox", name="Comment")


def await_saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def new_study(open_page, *points):
    page = open_page("/studies/")
    button(page, "New study").click()
    await_saved(page)
    for count, point in enumerate(points, 1):
        cell(page, point).click()
        expect(stones(page)).to_have_count(count)
    await_saved(page)
    return page


def test_an_annotated_file_is_imported_extended_shared_and_read_on_a_phone(open_page):
    page = open_page("/imports/")
    file = {"name": "cup.sgf", "mimeType": "text/plain", "buffer": ANNOTATED.encode()}
    page.get_by_label("A file").set_input_files(file)
    button(page, "Import").click()
    button(page, "Open as a study").click()
    expect(comment(page)).to_have_value("Two ways to answer")
    for count, point in enumerate(("h8", "g7", "g9"), 1):
        cell(page, point).click()
        expect(stones(page)).to_have_count(count)
    comment(page).fill("My own idea")
    button(page, "Circle").click()
    cell(page, "f10").click()
    page.get_by_role("button", name="Share").click()
    page.get_by_label("Anyone with the link").check()
    button(page, "Save").click()
    link = page.get_by_label("Link to this study").input_value()
    expect(comment(page)).to_have_value("My own idea")

    phone = open_page(re.search("/studies/.*", link)[0], device=PHONE)
    words = phone.locator("#comment")
    expect(words).to_have_text("Two ways to answer")
    expect(phone.locator("#chapters")).to_contain_text("Spring Cup · 2026-03-01")
    button(phone, "One move on").tap()
    expect(words).to_have_text("<img src=x onerror=alert(1)> The centre")
    expect(words).to_be_in_viewport()
    expect(phone.locator('.markings [data-on="i9"] text')).to_have_text("A")
    expect(phone.locator("#branches button")).to_have_text(["i9", "i8", "g7"])
    cell(phone, "g7").tap()
    expect(stones(phone)).to_have_count(2)
    button(phone, "One move on").tap()
    expect(words).to_have_text("My own idea")
    expect(phone.locator("#marks-in-words")).to_have_text("f10: Circle.")
    cell(phone, "a1").tap()
    expect(phone.locator("#trouble")).to_contain_text("Your moves are not saved")
    assert_fits_and_passes_axe(phone)


@pytest.mark.sqlite_only
def test_two_tabs_keep_each_others_work(open_page):
    first = new_study(open_page, "h8", "i9")
    second = first.context.new_page()
    second.goto(first.url)
    await_saved(second)
    expect(stones(second)).to_have_count(2)
    # So that the second tab hears nothing before it has made its own changes.
    second.route("**/api/v1/studies/**", lambda route: route.fulfill(status=503))
    comment(first).fill("From the first")
    cell(first, "j10").click()
    expect(stones(first)).to_have_count(3)
    await_saved(first)
    comment(second).fill("From the second")
    cell(second, "g7").click()
    expect(stones(second)).to_have_count(3)
    expect(second.locator("#saving")).to_have_text("Not saved")
    second.unroute("**/api/v1/studies/**")
    expect(second.locator("#trouble")).to_contain_text("Both sets of changes are kept")
    await_saved(second)
    first.reload()
    expect(stones(first)).to_have_count(3)
    button(first, "One move back").click()
    expect(comment(first)).to_have_value("From the first\n\nFrom the second")
    expect(first.locator("#branches button")).to_have_text(["j10", "g7"])


@pytest.mark.sqlite_only
def test_the_board_is_saved_as_a_study_and_undo_is_saved_too(open_page):
    page = open_page("/analysis/?engine=off&moves=h8+i9+j10&move=1")
    cell(page, "g7").click()
    expect(stones(page)).to_have_count(2)
    comment(page).fill("Better")
    button(page, "Save as a study").click()
    await_saved(page)
    expect(comment(page)).to_have_value("Better")
    button(page, "Make this the main line").click()
    button(page, "One move back").click()
    button(page, "Delete this move").click()
    expect(stones(page)).to_have_count(0)
    await_saved(page)
    button(page, "Undo").click()
    expect(stones(page)).to_have_count(1)
    await_saved(page)
    page.reload()
    expect(page.locator("#branches button")).to_have_text(["g7", "i9"])
    button(page, "One move on").click()
    expect(comment(page)).to_have_value("Better")


@pytest.mark.sqlite_only
def test_a_pasted_game_is_a_new_chapter_with_its_passes_and_board(open_page):
    page = new_study(open_page, "h8")
    button(page, "Add a chapter").click()
    page.get_by_role("link", name="Import a file, text or link").click()
    page.locator("textarea").fill("(;SZ[30]RU[renju];B[DD];W[aa];B[];W[Aa]C[After a pass])")
    button(page, "Import").click()
    await_saved(page)
    page.keyboard.press("End")
    expect(comment(page)).to_have_value("After a pass")
    expect(cell(page, "aa30")).to_have_attribute("aria-label", "aa30, White (O), last move")
    button(page, "Pass this turn").click()
    expect(page.locator("#turn")).to_have_text("White (O) to move")
    page.get_by_role("link", name="Chapter 1").click()
    expect(page.locator(".cell")).to_have_count(225)
    page.get_by_role("link", name="Chapter 2").click()
    expect(page.locator(".moves button")).to_have_count(5)


@pytest.mark.sqlite_only
def test_a_pasted_file_loses_nothing_on_the_board_in_its_export_or_as_a_study(open_page):
    def exported():
        with page.expect_download() as download:
            page.get_by_role("link", name="SGF", exact=True).click()
        (game,) = formats.read(download.value.path().read_bytes())
        return game

    page = open_page("/analysis/?engine=off")
    button(page, "Paste a position").click()
    page.locator("#pasted").fill(f"{ANNOTATED}(;B[aa])")
    button(page, "Use this position").click()
    expect(page.locator("#remark")).to_contain_text("the first of 2 games")
    page.locator("#rule").select_option("caro")
    expect(page).to_have_url(re.compile("rule=caro"))
    (whole,) = formats.read_text(ANNOTATED, "caro")
    assert exported() == whole
    button(page, "Save as a study").click()
    await_saved(page)
    assert exported() == whole


@BOTH_LOOKS
@pytest.mark.sqlite_only
def test_the_pages_of_studies_fit_and_pass_axe(open_page, device, scheme, locale):
    page = open_page("/imports/", device=device, color_scheme=scheme, locale=locale)
    page.locator("textarea").fill(f"(;GN[{'W' * 200}]C[Note]LB[aa:x](;B[hh])(;B[aa]))(;B[hh])")
    page.locator("[name=as_study]").click()
    expect(page.locator("#comment")).to_have_value("Note")
    assert_fits_and_passes_axe(page)
    page.locator("#chapters [data-opens=chapter-settings]").click()
    expect(page.locator("#chapter-name")).to_be_visible()
    assert_fits_and_passes_axe(page)
    page.goto("/studies/")
    expect(page.locator("#own")).to_be_visible()
    assert_fits_and_passes_axe(page)
