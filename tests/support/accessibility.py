import pytest

from tests.support.site import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Preloading copies each @import into a style element, which the site's CSP refuses.
# Every rule runs whatever the result types; they only spare describing each node that passed.
RUN = "axe.run({preload: false, resultTypes: ['violations']}).then((report) => report.violations)"


def assert_each_fits_and_passes_axe(page, paths):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    for path in paths:
        assert page.goto(path, wait_until="networkidle").ok, path
        page.evaluate(AXE.read_text(encoding="utf-8"))
        assert [(v["id"], v["nodes"][0]["html"]) for v in page.evaluate(RUN)] == [], path
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width == page.viewport_size["width"], path
