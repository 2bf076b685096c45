"""One person, alone on a new site, has a reason to stay and to come back."""

import json

import pytest
from playwright.sync_api import expect

from games.five.puzzles import choosing
from games.five.puzzles.problems.catalogue import shipped
from tests.support.browsing.pages import PHONE, button, cell, stones
from tests.support.browsing.puzzle_page import wrong_move
from tests.support.clients import SHORT_GAME, Match
from tests.support.ladder import beat_the_computer_on
from tests.support.lobby import signed_in_as
from tests.support.notifications import DAY
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def site(own_site):
    """Its calendar is moved to noon, so that no run of the test crosses midnight."""
    now = own_site.now()
    own_site.move_calendar(hours=36 - now.hour, minutes=-now.minute)
    return own_site


def play(page, point):
    cell(page, point).tap()
    button(page, f"Xác nhận {point}").tap()


def fail_the_days_puzzle(site, page):
    puzzle_id = json.loads(page.locator("#daily").text_content())["id"]
    play(page, wrong_move(site, page, puzzle_id).get_attribute("data-point"))
    expect(page.locator(".puzzle-note")).to_contain_text("Chưa đúng")


def solve_the_days_puzzle(page):
    puzzle = shipped()[json.loads(page.locator("#daily").text_content())["id"]]
    for played in range(0, len(puzzle.solution), 2):
        expect(page.locator(".noted.playable")).to_be_visible()
        expect(stones(page.locator(".noted"))).to_have_count(len(puzzle.moves) + played)
        play(page, puzzle.solution[played])
    expect(page.locator("#daily-puzzle .when-solved")).to_be_visible()
    return puzzle


def take_the_first_lesson(page):
    page.locator(".bottom summary").tap()
    page.get_by_role("link", name="Bài học", exact=True).tap()
    page.get_by_role("link", name="Học bài đầu tiên").tap()
    for point in ("e8", "j10"):
        play(page, point)
        button(page, "Bước tiếp theo").tap()
    play(page, "h8")
    expect(page.locator("#note")).to_contain_text("Bạn đã học xong bài")


def test_a_first_visit_on_a_phone_shows_only_what_a_newcomer_can_use(open_page):
    page = open_page(device=PHONE)
    expect(page.locator(".daily-goal:visible")).to_be_in_viewport(ratio=1)
    for later in ("#bell", ".custom-room", "#next-tournament"):
        expect(page.locator(later)).to_be_hidden()
    button(page, "Quick match").tap()
    for later in ("#bell", ".custom-room"):
        expect(page.locator(later)).to_be_visible()


def test_a_newcomer_on_a_vietnamese_phone_has_a_streak_of_two_the_next_day(site, open_page):
    def challenge_the_first_character():
        page.goto("/")
        page.locator(".climb .opponent").get_by_role("button", name="Bé Na").tap()

    page = open_page(device=PHONE, locale="vi-VN", timezone_id="UTC")
    chip = page.locator(".streak-chip")
    expect(chip).to_have_text("")
    fail_the_days_puzzle(site, page)
    button(page, "Thử lại").tap()
    first_puzzle = solve_the_days_puzzle(page)
    expect(chip).to_have_text("Ngày đầu tiên")

    take_the_first_lesson(page)
    beat_the_computer_on(page, site, challenge_the_first_character, lambda at: play(page, at))
    expect(page.get_by_role("dialog", name="Thắng Bé Na rồi!")).to_be_visible()

    site.move_calendar(days=1)
    page.goto("/")
    expect(page.locator(".climb h2")).to_contain_text("Tí Sún")
    expect(chip).to_have_text("Ngày đầu tiên")
    assert solve_the_days_puzzle(page) != first_puzzle
    expect(chip).to_have_text("2 ngày liền")
    page.goto("/?again")
    expect(chip).to_be_in_viewport(ratio=1)
    expect(chip).to_have_text("2 ngày liền")


def test_the_header_of_a_phone_holds_a_streak_beside_both_counts(site, open_page):
    me = site.member()
    for _ in range(2):
        site.move_calendar(days=1)
        Match(site, [me, site.guest()]).play(SHORT_GAME)
        eventually(lambda: "Earns day" not in me.browser.get("/").text)
    site.guest().join(me.create(clock={"per_move": DAY}))
    page = open_page(device=PHONE, prepare=signed_in_as(me), timezone_id="UTC")
    expect(page.locator(".streak-chip")).to_have_text("2 days in a row")
    expect(page.locator("#turns")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_home_page_left_open_overnight_has_the_new_days_puzzle(site, open_page):
    page = open_page(
        device=PHONE,
        locale="vi-VN",
        timezone_id="UTC",
        prepare=lambda page: page.clock.install(time=site.now()),
    )
    solve_the_days_puzzle(page)
    expect(page.locator(".streak-chip")).to_have_text("Ngày đầu tiên")
    site.move_calendar(days=1)
    page.clock.fast_forward(DAY * 1000)
    expect(page.locator("#daily-puzzle .until-begun")).to_be_visible()
    expect(page.locator("#daily-puzzle [data-does=next]")).to_be_hidden()
    puzzle = choosing.daily("caro", site.now().date())
    expect(page.locator(".noted .cell.last")).to_have_attribute("data-point", puzzle.moves[-1])
