"""axe-core, and the check that nothing scrolls sideways."""

import pytest

from tests.support.browsing.pages import DESKTOP, PHONE
from tests.support.servers.site import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Preloading copies each @import into a style element, which the site's CSP refuses.
# Every rule runs whatever the result types; they only spare describing each node that passed.
RUN = "axe.run({preload: false, resultTypes: ['violations']}).then((report) => report.violations)"
#: Between them these cover both sizes, both themes and both languages.
BOTH_LOOKS = pytest.mark.parametrize(
    ("device", "scheme", "locale"), [(DESKTOP, "light", "en-GB"), (PHONE, "dark", "vi-VN")]
)


def assert_fits_and_passes_axe(page):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        # Or the value of its last statement would be sent back.
        page.evaluate(AXE.read_text(encoding="utf-8") + "\n;null")
    found = [(v["id"], v["nodes"][0]["html"]) for v in page.evaluate(RUN)]
    width = page.evaluate("document.documentElement.scrollWidth")
    assert (found, width) == ([], page.viewport_size["width"]), (page.url, found, width)


def assert_each_fits_and_passes_axe(page, paths):
    for path in paths:
        assert page.goto(path, wait_until="networkidle").ok, path
        assert_fits_and_passes_axe(page)
