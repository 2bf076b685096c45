import pytest

from tests.support.clients import Match
from tests.support.fleets import ROWS, deploy, fire
from tests.support.pages import DESKTOP, PHONE
from tests.support.site import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"


@pytest.mark.parametrize(
    ("device", "scheme", "locale"), [(DESKTOP, "light", "en-GB"), (PHONE, "dark", "vi-VN")]
)
def test_battleship_and_pig_fit_and_pass_axe(site, open_page, device, scheme, locale):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    host = site.guest(f"{scheme} " + "M" * 26)
    battle = Match(site, [host, site.guest()], game="battleship", options={"extra_shot": True})
    for seat in (0, 1):
        battle.act(seat, deploy(ROWS))
    for at in ("a5", "b5", "a1", "j10"):
        battle.act(0, fire(at))
    dice = Match(site, [host, site.guest()], game="pig")
    for _ in range(8):
        banks = dice.state["view"]["points"] > 5
        dice.act(dice.state["to_act"][0], {"type": "bank" if banks else "roll"})

    paths = ["/watch/", f"/rooms/{battle.room}/", f"/rooms/{dice.room}/"]
    for game in ("battleship", "pig"):
        paths += [f"/?game={game}", f"/rules/{game}/", f"/new/{game}/"]
        paths.append(f"/rooms/{host.create(game)}/")
    page = open_page(device=device, color_scheme=scheme, locale=locale)
    for path in paths:
        page.goto(path, wait_until="networkidle")
        page.evaluate(AXE.read_text(encoding="utf-8"))
        # Preloading copies each @import into a style element, which the site's CSP refuses.
        found = page.evaluate("axe.run({preload: false}).then((report) => report.violations)")
        assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], path
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width == device["viewport"]["width"], path
