"""The flat board. The browser here has no WebGL; test_three_rings_3d.py has one that does."""

import pytest
from playwright.sync_api import expect

from games.rules.three_rings.world.board import named
from tests.support.browsing.accessibility import RUN, assert_each_fits_and_passes_axe
from tests.support.browsing.pages import DESKTOP, PHONE, button, seat_against_program
from tests.support.games.rings import edit_stored_state

pytestmark = pytest.mark.sqlite_only

RECORD_PURSE = """() => {
  window.shown = [];
  new MutationObserver(() => {
    const cash = document.querySelector(".purse.own b").textContent;
    if (shown.at(-1) !== cash) shown.push(cash);
  }).observe(document.querySelector(".purses"), { childList: true });
}"""


def on_the_way_to_a_rent(site, open_page, **page_options):
    """Ending the turn walks over Wages to a rival's street, in one frame."""
    settings = {"game": "three-rings", "options": {"length": "full"}}
    page, rival = seat_against_program(site, open_page, settings=settings, **page_options)

    def edit(state):
        state["players"][1]["square"] = named("Anchor Quay")
        state["owners"][named("Gong Street")] = 0
        state["agenda"] = [
            {"kind": kind, "seat": 1, "amount": 5} for kind in ("end", "walk", "end")
        ]

    edit_stored_state(site, rival.state["room"], edit)
    page.reload()
    expect(button(page, "End the turn")).to_be_enabled()
    return page, rival


def test_a_chain_is_played_in_order_with_the_balances_in_step(site, open_page):
    page, _ = on_the_way_to_a_rent(
        site, open_page, device=PHONE, prepare=lambda p: p.clock.install()
    )
    page.evaluate(RECORD_PURSE)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))
    button(page, "End the turn").tap()
    expect(button(page, "Skip")).to_be_visible()
    expect(page.locator(".chronicle")).not_to_contain_text("rent")
    page.clock.run_for(1500)
    assert page.evaluate("shown")[-2:] == ["3500", "3474"]
    expect(page.locator(".chronicle li").last).to_contain_text("26 in rent for Gong Street")
    counter, dock = (page.locator(part).bounding_box() for part in (".prompt-bar", ".dock"))
    assert counter["y"] + counter["height"] <= dock["y"]


def test_newer_state_cuts_an_animation_short(site, open_page):
    page, rival = on_the_way_to_a_rent(site, open_page, prepare=lambda page: page.clock.install())
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))
    button(page, "End the turn").click()
    expect(page.locator(".rings.busy .purse.own b")).to_have_text("3200")
    rival.send_act({"type": "pick_token", "token": "star"})
    expect(page.locator(".rings:not(.busy) .purse.own b")).to_have_text("3474")


def test_the_log_is_filled_later_if_its_first_fetch_fails(site, open_page):
    host = site.guest()
    room = host.create("three-rings", bots=["easy"])

    def fail_once(page):
        page.route("**/story/", lambda route: route.fulfill(status=503), times=1)

    with (page := open_page("/healthz", prepare=fail_once)).expect_response("**/story/"):
        page.goto(f"/rooms/{room}/")
    host.act(room, {"type": "pick_token", "token": "star"})
    expect(page.locator(".chronicle")).to_contain_text("is dealt")


def test_on_a_phone_vouchers_and_shares_are_listed_and_build_keeps_its_place(site, open_page):
    settings = {"game": "three-rings", "options": {"length": "full"}}
    page, rival = seat_against_program(site, open_page, settings=settings, device=PHONE)

    def edit(state):
        state["players"][1]["vouchers"] = ["last_bus", "station", "back_2"]
        state["owners"][named("Bee Cabs")] = 1
        state["agenda"] = [{"kind": kind, "seat": 1} for kind in ("won_share", "end")]

    edit_stored_state(site, rival.state["room"], edit)
    page.reload()
    button(page, "Choose a share").tap()
    button(page, "Tiger Motors").tap()
    button(page, "Use a voucher").tap()
    expect(button(page, "Use the ticket for 2 back")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    page.locator(".purse.own").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Share of Tiger Motors")
    build = button(page, "Build −150: Bee Cabs").bounding_box()
    button(page, "Build −150: Bee Cabs").tap()
    assert button(page, "Sell +75: Bee Cabs").bounding_box()["x"] >= build["x"] + build["width"]


def test_without_webgl_the_flat_board_serves_and_works_by_keyboard(site, open_page):
    fetched = []
    page, rival = seat_against_program(
        site,
        open_page,
        settings={"game": "three-rings"},
        prepare=lambda page: page.on("request", lambda sent: fetched.append(sent.url)),
    )
    page.locator('.picture-2d .squares [tabindex="0"]').focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Chalk Alley")).to_contain_text("Skyscraper750")
    page.keyboard.press("Escape")
    button(page, "Token").press("Enter")
    button(page, "teapot").press("Enter")
    rival.state_where(lambda state: state["view"]["players"][1]["token"] == "teapot")
    assert not [url for url in fetched if "vendor" in url]


@pytest.mark.parametrize(
    ("device", "scheme", "locale"), [(DESKTOP, "light", "en-GB"), (PHONE, "dark", "vi-VN")]
)
def test_the_pages_and_dialogs_fit_and_pass_axe(site, open_page, device, scheme, locale):
    options = {"device": device, "color_scheme": scheme, "locale": locale}
    page, _ = seat_against_program(site, open_page, settings={"game": "three-rings"}, **options)
    paths = ["/?game=three-rings", "/rules/three-rings/", page.url]
    assert_each_fits_and_passes_axe(page, paths)
    for key in ("holdings", "trade"):
        page.locator(f'.prompt-tools [data-key="{key}"]').click()
        assert [(v["id"], v["nodes"][0]["html"]) for v in page.evaluate(RUN)] == [], key
        page.keyboard.press("Escape")
