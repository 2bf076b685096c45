"""Playing Three Rings on its page."""

from playwright.sync_api import expect

from tests.support.browsing.pages import button


def catch_up(page, seq):
    """Waits for a state, and skips its animation."""
    page.wait_for_function(
        "seq => document.querySelector('.rings')?.dataset.seq >= seq", arg=seq, polling=50
    )
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".rings.busy")).to_have_count(0)


def answer(page, question):
    """Passes in an auction, and otherwise takes the first answer, square or share."""
    if question == "bidding":
        button(page, "Pass").click()
    elif question in ("share", "won_share"):
        button(page, "Choose a share").click()
        page.get_by_role("dialog").locator(".contents button").first.click()
    else:
        if (squares := page.locator(".extras-row select")).count():
            squares.select_option(index=1)
        page.locator("#dock .primary").click()
