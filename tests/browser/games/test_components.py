import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import (
    DESKTOP,
    NETWORK_NAME,
    PHONE,
    SIDEWAYS_PHONE,
    assert_in_sight,
    button,
    centre,
    spoken,
    stop_the_clock,
)
from tests.support.games.components import EXAMPLE, PROBE, PROBE_CONFIG, add_folder, move
from tests.support.servers.site import Site
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

BOTH_SIZES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
#: Reports what it was able to do.
NOSY_PAGE = """<!doctype html><body><script>
const tries = {
  cookies: () => document.cookie,
  storage: () => localStorage.length,
  network: () => fetch("/healthz", {mode: "no-cors"}),
  parent: () => parent === window ? Promise.reject() : parent.document.title,
  control: () => document.title,
};
Promise.allSettled(Object.entries(tries).map(async ([name, run]) => (await run(), name)))
  .then((all) => document.body.append(`Managed: ${all.map((one) => one.value ?? "").join("")}.`));
for (const message of [null, {type: "resign"}, {type: "move", move: {type: "resign"}}]) {
  parent.postMessage(message, "*");
}
addEventListener("message", ({data}) => { window.heard = data; });
parent.postMessage({type: "ready"}, "*");
</script>"""


@pytest.fixture(scope="module")
def browsed_site(backend, tmp_path_factory):
    root = tmp_path_factory.mktemp("components")
    shutil.copytree(EXAMPLE, root / "goofspiel")
    add_folder(root, "plain", PROBE_CONFIG, logic=PROBE)
    add_folder(root, "nosy", PROBE_CONFIG, logic=PROBE, page=NOSY_PAGE)
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, CARO_COMPONENTS_DIR=str(root), **backend()).start() as site:
        yield site


def open_room(site, game, **options):
    program = site.guest()
    room = program.create(game, options=options)
    return f"/rooms/{room}/", program.connect(room)


@BOTH_SIZES
def test_a_game_is_played_in_the_move_box(site, open_page, device):
    path, opponent = open_room(site, "plain")
    page = open_page(path, device=device)
    page.locator("#dock .primary").click()
    box, text = page.get_by_label("Your move"), page.locator("samp")
    expect(box).to_be_visible()
    assert text.inner_text() == "  <b>{seat}</b> only-1\n0 "
    form = page.locator(".text-box form").bounding_box()
    assert form["x"] + form["width"] <= device["viewport"]["width"]
    assert form["y"] + form["height"] <= device["viewport"]["height"]

    box.fill("same")
    box.press("Enter")
    expect(page.locator("#notes")).to_contain_text("The game did not accept that move.")
    expect(box).to_have_value("same")
    opponent.sync()
    opponent.act(move("private"))
    eventually(lambda: "  <b>{seat}</b> only-1\n1 " in spoken(page))
    box.fill("win [1]")
    button(page, "Play").click()
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator(".said span")).to_have_text(["hidden", "win [1]"])
    expect(box).to_be_hidden()
    assert opponent.finished()["result"]["winners"] == [1]
    expect(open_page(path).locator(".sheet")).to_have_text("Only its players can see this game.")
    page.get_by_role("link", name="Replay").click()
    button(page, "To the start").click()
    expect(text).to_have_text("  <b>{seat}</b> only-1\n0 ")
    expect(box).to_be_hidden()


@BOTH_SIZES
def test_a_game_is_played_on_the_components_own_page(site, open_page, device):
    path, opponent = open_room(site, "goofspiel", cards=2)
    page = open_page(path, device=device)
    page.locator("#dock .primary").click()
    frame = page.frame_locator(".component iframe")
    button(frame, "2").click()
    eventually(lambda: any("Your bid: 2" in sentence for sentence in spoken(page)))
    opponent.sync()
    opponent.act(move("1"))
    opponent.act(move("2"))
    expect(frame.locator("#table")).to_contain_text("Last bids: North 1, South 2")
    # By key: just after a scroll, Chromium can send a click to where the frame used to be.
    button(page, "Play in plain text").press("Enter")
    expect(page.locator("samp", has_text="Bid one of: 1")).to_be_in_viewport()
    button(page, "Play in plain text").press("Enter")
    button(frame, "1").press("Enter")
    expect(frame.locator("#prize")).to_have_text("Game over")
    expect(page.locator("#result")).to_contain_text("By the rules of Goofspiel")


def test_a_components_page_lies_sideways_and_a_double_tap_plays_one_card(site, open_page):
    path, opponent = open_room(site, "goofspiel", cards=3)
    page = open_page(path, SIDEWAYS_PHONE, prepare=lambda page: page.clock.install())
    page.locator("#dock .primary").click()
    frame = page.frame_locator(".component iframe")
    expect(button(frame, "2")).to_be_enabled()
    assert_in_sight(page.locator(".component"))
    opponent.sync()
    opponent.act(move("1"))
    page.locator(".said li").wait_for(state="attached")
    stop_the_clock(page)
    button(frame, "2").tap()
    expect(frame.locator("#table")).to_contain_text("Last bids: North 1, South 2")
    expect(button(frame, "3")).to_be_enabled()
    page.touchscreen.tap(**centre(button(frame, "3")))
    seq = opponent.sync()["seq"]
    button(frame, "1").press("Enter")
    opponent.reach(seq + 1)
    opponent.act(move("2"))
    expect(frame.locator("#table")).to_contain_text("Last bids: North 2, South 1")


def test_a_page_reaches_no_cookie_network_or_parent_framed_or_not(site, browser):
    path, opponent = open_room(site, "nosy")
    # Not `open_page`, since the browser reports each thing that it blocks as an error.
    with browser.new_context(base_url=f"http://{NETWORK_NAME}:{site.server.port}") as context:
        page = context.new_page()
        page.goto(path)
        page.locator("#dock .primary").click()
        expect(page.get_by_text("New moves appear here.")).to_be_attached()
        expect(page.locator(".component iframe")).to_be_visible()
        expect(page.locator(".component iframe")).to_have_attribute("sandbox", "allow-scripts")
        frame = page.locator(".component iframe").element_handle().content_frame()
        expect(frame.locator("body")).to_contain_text("Managed: control.")
        heard = eventually(lambda: frame.evaluate("window.heard"))
        assert (heard["seat"], heard["may_move"]) == (1, True)
        assert path.split("/")[2] not in json.dumps(heard)
        assert page.evaluate("document.cookie")

        # Only the frame is listened to, so the move that lands is the second.
        page.evaluate("postMessage({type: 'move', move: 'win [0]'}, '*')")
        frame.evaluate("parent.postMessage({type: 'move', move: 'win [1]'}, '*')")
        assert opponent.finished()["result"] == {"winners": [1], "reason": "finished"}

        page.goto("/components/nosy/page/")
        expect(page.locator("body")).to_contain_text("Managed: control.")
