"""Pinching and panning the board, and the sheet of 30 by 30."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.fingers import Fingers, cells_across, shows
from tests.support.browsing.pages import (
    PHONE,
    await_turn,
    button,
    cell,
    centre,
    eventually_on,
    seat_against_program,
    spoken,
    stones,
)
from tests.support.clients import Match, place

pytestmark = pytest.mark.sqlite_only


def seated(site, open_page, size, **options):
    page, rival = seat_against_program(
        site, open_page, settings={"options": {"size": size}}, **options
    )
    expect(page.locator(".zoomable")).to_be_visible()
    return page, rival


def answer(rival, count, point):
    rival.state_where(lambda state: len(state["view"]["moves"]) == count)
    rival.act(place(point))


def test_a_phone_wins_in_the_far_corner_of_the_big_sheet_by_touch(site, open_page):
    page, rival = seated(site, open_page, 30, device=PHONE)
    fingers = Fingers(page)
    assert cells_across(page) == 11 and not shows(page, "ad30")
    for _ in range(4):
        fingers.drag(-130, 130)
    expect(page.locator(".files span", has_text="ad")).to_be_in_viewport()
    for number, point in enumerate(["z26", "aa27", "ab28", "ac29", "ad30"]):
        await_turn(page)
        fingers.tap(point)
        button(page, f"Confirm {point}").tap()
        if number < 4:
            answer(rival, 2 * number + 1, f"a{number + 1}")
            # The view stays where it is, and a tab points to the move.
            expect(page.locator(".edge-tab")).to_have_text(f"O played a{number + 1}")
        if number == 0:
            assert_fits_and_passes_axe(page)
            page.locator(".edge-tab").tap()
            eventually_on(page, lambda: shows(page, "a1"))
            expect(page.locator(".edge-tab")).to_be_hidden()
            page.locator(".map").tap(position={"x": 68, "y": 4})
            page.locator("#dock").get_by_role("button", name="Go to the last move").wait_for()
    expect(page.locator("#result")).to_contain_text("z26–ad30")
    assert rival.finished()["result"] == {"winners": [1], "reason": "five"}


@pytest.mark.parametrize("size", [15, 19, 20, 30])
def test_no_zoom_plays_a_stone_even_where_one_tap_would(site, open_page, size):
    page, rival = seated(site, open_page, size, device=PHONE)
    page.evaluate("document.documentElement.dataset.confirm = 'never'")
    fingers, middle = Fingers(page), {15: "h8", 19: "j10", 20: "k11", 30: "p16"}[size]
    before = centre(cell(page, middle))
    fingers.pinch(middle, 40, 200)
    eventually_on(page, lambda: cells_across(page) == 7)
    assert centre(cell(page, middle)) == pytest.approx(before, abs=3)
    fingers.pinch(middle, 60, 60)
    fingers.drag(60, 0)
    button(page, "Zoom out").tap()
    assert cells_across(page) == 11
    fingers.pinch(middle, 150, 20)
    eventually_on(page, lambda: cells_across(page) == size)
    assert page.evaluate("visualViewport.scale") == 1
    button(page, "Zoom in").tap()
    fingers.tap(middle)
    assert rival.state_where(lambda state: state["view"]["moves"])["view"]["moves"] == [middle]


def test_the_big_sheet_by_keyboard_and_mouse(site, open_page):
    page, rival = seated(site, open_page, 30)
    assert cells_across(page) == 30
    cell(page, "p16").focus()
    for key in ("+", "+", "End", "PageUp"):
        page.keyboard.press(key)
    expect(cell(page, "ad30")).to_be_focused()
    assert cells_across(page) == 15 and shows(page, "ad30")

    page.mouse.move(**centre(cell(page, "t25")))
    page.mouse.down()
    page.mouse.move(**centre(cell(page, "x25")), steps=3)
    page.mouse.up()
    assert not shows(page, "ad30")

    page.keyboard.press("m")
    page.locator("#typed").fill("AB 3")
    page.keyboard.press("Enter")
    expect(stones(page)).to_have_count(1)
    assert shows(page, "ab3")
    assert rival.state_where(lambda state: state["view"]["moves"])["view"]["moves"] == ["ab3"]
    page.keyboard.press("1")
    eventually_on(page, lambda: any("Row: ab3 Black (X)" in line for line in spoken(page)))


def test_a_replay_whose_position_comes_late_can_be_zoomed(site, open_page):
    match, held = Match(site, options={"size": 30}), []
    match.play("p15 p16")
    page = open_page(
        f"/matches/{match.state['match']}/?move=1",
        prepare=lambda page: page.route("**/positions/*", lambda route: held.append(route)),
    )
    is_styled = "[...document.styleSheets].some(({ href }) => href.endsWith('zoom.css'))"
    eventually_on(page, lambda: held and page.evaluate(is_styled))
    held[0].continue_()
    expect(button(page, "Zoom in")).to_be_visible()
