"""Playing a tournament's games of Caro in Chromium."""

from playwright.sync_api import expect

from tests.support.browsing.pages import await_turn, button, cell, stones


def arrives(page, pairing):
    """With no help: the site takes the player there."""
    page.wait_for_url(f"**/rooms/{pairing['room']}/")


def tap_moves(phones, points):
    """The players take turns. The first tap previews a move, and the second plays it."""
    for index, point in enumerate(points.split()):
        phone = phones[index % 2]
        await_turn(phone)
        count = stones(phone).count()
        cell(phone, point).tap()
        phone.locator("#dock .primary").press("Enter")
        for each in phones:
            expect(stones(each)).to_have_count(count + 1)


def resign(page):
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    expect(page.locator("#result")).to_be_visible()


def row_of(page, name):
    return page.locator("#standings tbody tr").filter(has_text=name)


def manage(page, board, deed="Manage"):
    button(page, f"{deed}: Board {board}").click()
    return page.locator("#board-dialog")


def next_step(page, label):
    step = page.locator("#next-step")
    expect(step).to_contain_text(label)
    step.click()
