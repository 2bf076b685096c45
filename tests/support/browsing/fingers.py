"""Touches that Playwright has no call for."""

import time

from tests.support.browsing.pages import cell, centre


class Fingers:
    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)

    def _gesture(self, steps):
        """Dated as if the fingers rested before they lifted. A fling would swallow the next tap."""
        now = time.time()
        for number, places in enumerate([*steps, []]):
            touch = {
                "type": "touchEnd" if not places else "touchMove" if number else "touchStart",
                "touchPoints": [{"x": x, "y": y} for x, y in places],
                "timestamp": now - 0.4 + number / 50 if places else now,
            }
            self.session.send("Input.dispatchTouchEvent", touch)
        self.page.evaluate(
            "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
        )

    def pinch(self, point, gap, to_gap):
        """Two fingers, either side of a cell."""
        x, y = centre(cell(self.page, point)).values()
        halves = ((gap + (to_gap - gap) * step / 6) / 2 for step in range(7))
        self._gesture([[(x - half, y), (x + half, y)] for half in halves])

    def drag(self, across, down):
        """One finger, from the middle of the board."""
        x, y = centre(self.page.locator(".viewport")).values()
        self._gesture([[(x + across * step / 6, y + down * step / 6)] for step in range(7)])

    def tap(self, point):
        """Unlike a locator's tap, it does not scroll to the cell first."""
        assert shows(self.page, point), point
        self.page.touchscreen.tap(**centre(cell(self.page, point)))


def shows(page, point):
    x, y = centre(cell(page, point)).values()
    found = f"document.elementFromPoint({x}, {y})?.dataset.point"
    return page.evaluate(found) == point


def cells_across(page):
    widths = (
        part.bounding_box()["width"] for part in (page.locator(".viewport"), cell(page, "a1"))
    )
    return round(next(widths) / next(widths))
