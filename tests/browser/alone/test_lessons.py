"""Taking a lesson by touch, and by keyboard and announcements alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.listener import Listener, record_announcements
from tests.support.browsing.pages import (
    PHONE,
    SHORT_PHONE,
    SIDEWAYS_PHONE,
    assert_in_sight,
    button,
    cell,
)

pytestmark = pytest.mark.sqlite_only


def test_a_newcomer_on_a_vietnamese_phone_errs_and_then_finishes_a_lesson(open_page):
    def play(point, words):
        cell(page, point).tap()
        button(page, f"Xác nhận {point}").tap()
        expect(note).to_contain_text(words)
        for part in (page.locator(".noted"), note, page.locator(".puzzle-dock")):
            assert_in_sight(part)

    page = open_page("/lessons/", PHONE, locale="vi-VN", timezone_id="UTC")
    page.get_by_role("link", name="Học bài đầu tiên").tap()
    note = page.locator("#note")
    play("k8", "Ô k8 không liền với quân nào của bạn.")
    play("e8", "Đi j8 cũng đúng.")
    button(page, "Bước tiếp theo").tap()
    page.reload()
    play("j10", "Đúng rồi!")
    button(page, "Bước tiếp theo").tap()
    play("h8", "Bạn đã học xong bài")
    expect(page.locator(".streak-chip")).to_contain_text("Ngày đầu tiên")
    assert_fits_and_passes_axe(page)
    page.get_by_role("link", name="Bài tiếp").tap()
    expect(page.locator("h1")).to_have_text("Hàng bốn")
    expect(page.get_by_role("link", name="Năm quân liền đã học xong")).to_be_attached()


def test_chains_and_choices_work_by_keyboard_and_announcements_alone(open_page):
    page = open_page("/lessons/forcing-chains/", prepare=record_announcements)
    learner = Listener(page)
    learner.hear("Step 1 of 3.*Each four forces.*: f7, g7.*Win with a four on every move")
    learner.type("j", "j7")
    learner.press("Enter")
    learner.hear("Not quite.*O has to block at i7")
    for outcome in ("block at j7", "block at i5", "Right!"):
        while "Try" not in (hint := learner.ask("h")):
            pass
        learner.type("j", hint.split()[1].rstrip("."))
        learner.press("Enter")
        learner.hear(outcome)
    assert learner.focus == "Next step"

    page.goto("/lessons/swap2/")
    learner = Listener(page)
    for point, outcome in (("h8", "Now place O"), ("h9", "Now place X"), ("c3", "Right!")):
        learner.type("j", point)
        learner.press("Enter")
        learner.hear(outcome)
    learner.press("Enter")
    learner.hear("Pick the stronger side")
    assert learner.focus == "Black (X)"
    learner.press("Tab", "Enter")
    learner.hear("Not quite.*corner")
    learner.press("Enter", "Enter")
    learner.hear("Right!")


@pytest.mark.parametrize("device", [SHORT_PHONE, SIDEWAYS_PHONE])
def test_the_board_and_the_longest_teaching_fit_a_small_screen(open_page, device):
    page = open_page("/lessons/overlines/", device, locale="vi-VN")
    for part in (".noted", "#note", "[data-does=hint]"):
        assert_in_sight(page.locator(part))
    assert_fits_and_passes_axe(page)
