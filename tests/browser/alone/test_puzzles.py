"""Solving puzzles by touch, by mouse, and by keyboard and announcements alone."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.five.puzzles import choosing
from games.five.puzzles.problems.catalogue import shipped
from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.listener import Listener, record_announcements
from tests.support.browsing.pages import (
    PHONE,
    SHORT_PHONE,
    SIDEWAYS_PHONE,
    assert_in_sight,
    button,
    cell,
    stones,
)
from tests.support.browsing.puzzle_page import wrong_move
from tests.support.puzzles import pick

pytestmark = pytest.mark.sqlite_only


def embedded_puzzle(page, name="puzzle"):
    return shipped()[json.loads(page.locator(f"#{name}").text_content())["id"]]


def corner(page):
    """An empty corner of the cropped board, where a move does nothing."""
    cells = page.locator(".noted [data-point]")
    ends = (cells.first, cells.last)
    return next(end for end in ends if end.get_attribute("class") == "cell")


def solve(page, puzzle, play=lambda point: point.click()):
    for played in range(0, len(puzzle.solution), 2):
        expect(page.locator(".noted.playable")).to_be_visible()
        expect(stones(page.locator(".noted"))).to_have_count(len(puzzle.moves) + played)
        play(cell(page, puzzle.solution[played]))


def test_a_newcomer_on_a_vietnamese_phone_fails_and_then_solves(site, open_page):
    def play(point):
        point.tap()
        button(page, f"Xác nhận {point.get_attribute('data-point')}").tap()

    page = open_page("/puzzles/", PHONE, locale="vi-VN", timezone_id="UTC")
    puzzle, note = embedded_puzzle(page), page.locator("#note")
    expect(page.locator("h1")).to_contain_text(f"thắng sau {puzzle.depth} nước")
    assert puzzle.rule == "caro"
    play(wrong_move(site, page, puzzle.id))
    expect(note).to_contain_text("Chưa đúng")
    expect(page.locator(".cell.numbered")).to_have_count(note.locator("li").count())
    rating = page.locator(".puzzle-goal [data-rating]")
    expect(rating).to_contain_text("−")
    lowered = rating.text_content()
    for part in (page.locator(".noted"), note.locator("h2"), button(page, "Thử lại")):
        assert_in_sight(part)
    button(page, "Thử lại").tap()
    solve(page, puzzle, play)
    expect(note).to_have_attribute("data-tone", "good")
    page.get_by_role("link", name="Thế tiếp").wait_for()
    expect(rating).to_have_text(lowered)
    page.get_by_role("link", name="Thế tiếp").tap()
    expect(page.locator(".puzzle-goal")).to_contain_text("Thế cờ tính điểm")
    assert embedded_puzzle(page) != puzzle


def test_a_puzzle_is_solved_by_keyboard_and_announcements_alone(open_page):
    page = open_page(f"/puzzles/{pick(depth=3).id}/", prepare=record_announcements)
    player = Listener(page)
    player.hear("wins in 3.*Press S")
    assert pick(depth=3).moves[0] in player.ask("s")
    player.press("g", "Home", "PageUp")
    assert player.focus.endswith("empty")
    player.press("Enter")
    player.hear(r"^Not \w+: ")
    player.hear("rating is now")
    assert player.ask("r").startswith("Your move.")
    for outcome in ("Keep going", "Keep going", "^Solved"):
        player.press("h")
        player.hear("Another hint")
        player.press("h")
        player.type("j", player.hear(r"Play (\w+)\.")[1])
        assert player.focus.endswith("the hint")
        player.press("Enter")
        player.hear(outcome)


def test_a_rush_survives_a_reload_and_ends_by_the_sites_clock(site, open_page):
    def dealt():
        state = page.evaluate("fetch('/api/v1/puzzles/rush/').then((reply) => reply.json())")
        return shipped()[state["puzzle"]["id"]]

    page = open_page("/puzzles/rush/")
    button(page, "Start the rush").click()
    expect(page.locator("#time")).to_contain_text("2:5")
    solve(page, dealt())
    expect(page.locator("[data-score]")).to_have_text("1")
    expect(page.locator("#note")).to_contain_text("Your move")
    assert_fits_and_passes_axe(page)
    wrong_move(site, page, dealt().id).click()
    expect(page.locator("#misses")).to_have_text("1")
    site.advance(120)
    page.reload()
    expect(page.locator("#time")).to_contain_text("0:")
    expect(page.locator("#goal")).to_contain_text(dealt().goal.render(str))
    site.advance(60)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#outcome")).to_have_text("You solved 1: a new best!")
    expect(page.get_by_role("link", name="Puzzle 2, missed")).to_be_visible()


def test_a_friend_answers_a_dare(open_page):
    puzzle = pick("renju")
    page = open_page(f"/puzzles/{puzzle.id}/")
    button(page, "Dare a friend").click()
    expect(page.locator("#dare-dialog")).to_be_visible()
    friend = open_page(page.locator("#dare-link").input_value())
    expect(friend.locator(".puzzle-goal")).to_contain_text("A dare from")
    solve(friend, puzzle)
    name = friend.locator(".top .me span").text_content()
    expect(friend.locator("#solvers")).to_have_text(f"{name}first try")
    assert_fits_and_passes_axe(friend)
    page.reload()
    expect(page.get_by_role("link", name="Your last dare")).to_contain_text("Solved by 1")


@BOTH_LOOKS
def test_the_solution_can_be_stepped_through(open_page, device, scheme, locale):
    page = open_page(f"/puzzles/{pick(depth=4).id}/", device, color_scheme=scheme, locale=locale)
    page.locator("[data-does=give-up]").click()
    expect(page.locator(".cell.numbered")).to_have_count(5)
    assert_fits_and_passes_axe(page)
    page.locator("[data-step=back]").click()
    expect(page.locator(".cell.numbered")).to_have_count(4)
    page.locator("#whole-board").click()
    expect(page.locator(".cell")).to_have_count(225)


@pytest.mark.parametrize("device", [SHORT_PHONE, SIDEWAYS_PHONE])
def test_the_board_and_its_buttons_fit_a_small_screen(open_page, device):
    page = open_page(f"/puzzles/{pick().id}/", device, locale="vi-VN")
    corner(page).tap()
    for part in ("h1", ".noted", "[data-does=confirm]"):
        assert_in_sight(page.locator(part))
    assert_fits_and_passes_axe(page)


def test_the_days_puzzle_is_played_on_the_home_page(site, open_page):
    page = open_page("/", timezone_id="UTC")
    puzzle, panel = embedded_puzzle(page, "daily"), page.locator("#daily-puzzle")
    wrong_move(site, page, puzzle.id).click()
    expect(panel.locator(".puzzle-note")).to_have_attribute("data-tone", "bad")
    assert_fits_and_passes_axe(page)
    button(panel, "Try again").press("Enter")
    solve(page, puzzle)
    expect(panel.get_by_role("link", name="Next puzzle")).to_be_visible()
    page.reload()
    expect(panel.locator(".when-solved")).to_be_visible()


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_first_visit_gets_the_puzzle_of_the_readers_date(open_page, zone):
    """At any hour, one of these zones has another date than UTC."""
    puzzle = choosing.daily("freestyle", datetime.now(ZoneInfo(zone)).date())
    for path in ("/", "/puzzles/"):
        page = open_page(path, timezone_id=zone)
        last = page.locator(".noted .cell.last")
        expect(last).to_have_attribute("data-point", puzzle.moves[-1])
        expect(stones(page.locator(".noted"))).to_have_count(len(puzzle.moves))
