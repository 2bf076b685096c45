import pytest
from playwright.sync_api import expect

from games.rules.three_rings.world.board import DEEDS
from tests.support.browsing.pages import PHONE, button
from tests.support.browsing.rings_page import answer, catch_up
from tests.support.browsing.webgl import launch_with_webgl
from tests.support.games.rings import edit_stored_state
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only

#: The narrowest window that gets the 3D board, with few pixels to draw.
SMALL_DESKTOP = {"viewport": {"width": 1000, "height": 630}, "device_scale_factor": 0.5}
COUNT_FRAMES = """{
  window.framesDrawn = 0;
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.framesDrawn++;
    clear.call(this, mask);
  };
}"""
DRAWN_IN_TEN_FRAMES = """async () => {
  const before = framesDrawn;
  for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  return framesDrawn - before;
}"""


@pytest.fixture(scope="module")
def browser(browser):
    with_webgl = launch_with_webgl(browser)
    yield with_webgl
    with_webgl.close()


def test_the_3d_board_draws_only_on_change_and_can_be_dragged_and_clicked(site, open_page):
    room = site.guest().create("three-rings", bots=["easy"])
    page = open_page(
        f"/rooms/{room}/", SMALL_DESKTOP, prepare=lambda page: page.add_init_script(COUNT_FRAMES)
    )
    box = page.locator(".picture-3d canvas").bounding_box()
    eventually(lambda: page.evaluate("framesDrawn") and not page.evaluate(DRAWN_IN_TEN_FRAMES))
    x, y, drawn = (
        box["x"] + box["width"] / 2,
        box["y"] + box["height"] / 2,
        page.evaluate("framesDrawn"),
    )
    # The camera looks at a point short of the mover, who stands on the Starting Gate.
    page.mouse.click(x, y)
    expect(page.get_by_role("dialog", name="Street Show")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".covers div")).to_have_count(0)
    page.mouse.down()
    page.mouse.move(x + 60, y)
    page.mouse.up()
    eventually(lambda: page.evaluate("framesDrawn") > drawn)
    expect(page.get_by_role("dialog")).to_have_count(0)


class Game:
    """Two pages at a table with a bot. Only the pages act."""

    def __init__(self, site, room, pages):
        self.site, self.room, self.pages = site, room, pages
        self.has_bid = False

    def look(self):
        return self.site.stranger().look(self.room)

    def trade(self):
        """The phone offers a deed for 300, the desktop counters with 100, and the phone accepts.

        It does so while the server is down.
        """
        desktop, phone = self.pages.values()
        seat, before = next(iter(self.pages)), self.look()["view"]
        button(phone, "Trade").tap()
        phone.get_by_label("With").select_option(str(seat))
        phone.get_by_role("group", name="You give").get_by_role("checkbox").first.check()
        phone.get_by_role("group", name="You get").get_by_label("Cash").fill("300")
        button(phone, "Send the offer").tap()
        button(desktop, "Counter").click()
        desktop.get_by_role("group", name="You give").get_by_label("Cash").fill("100")
        button(desktop, "Send the offer").click()
        expect(phone.locator(".offer")).to_contain_text("offers you 100 in cash")
        self.site.server.kill()
        for page in self.pages.values():
            expect(page.locator("#notes")).to_contain_text("Reconnecting")
        button(phone, "Accept").tap()
        self.site.server.start()
        expect(desktop.locator(".chronicle")).to_contain_text("accepts the trade", timeout=60_000)
        after = self.look()["view"]
        assert after["owners"].count(seat) == before["owners"].count(seat) + 1
        assert after["players"][seat]["cash"] == before["players"][seat]["cash"] - 100

    def move(self, seat, state):
        page, question = self.pages[seat], state["view"]["agenda"][0]["kind"]
        catch_up(page, state["seq"])
        if question == "bidding" and not self.has_bid:
            page.get_by_label("Your bid").fill("700")
            button(page, "Bid").click()
            self.has_bid = True
        elif question == "buy" and not self.has_bid:
            button(page, "Auction it").click()
        else:
            answer(page, question)

    def play_out(self):
        while (state := self.look())["status"] == "playing":
            people = [seat for seat in state["to_act"] if seat in self.pages]
            # Letting the bot finish first keeps what was read here true until the click.
            if len(people) == len(state["to_act"]):
                self.move(people[0], state)
            eventually(lambda state=state: self.look()["seq"] > state["seq"])
        return state


def offer_a_deed_first(state):
    """The dice alone might never lead to an auction."""
    deed = next(deed for deed in DEEDS if state["owners"][deed] is None)
    state["agenda"].insert(0, {"kind": "buy", "seat": state["turn"], "square": deed})


def test_two_people_and_a_bot_play_to_the_end_through_a_restart(own_site, open_page):
    host = own_site.guest()
    room = host.create("three-rings", seats=3, options={"rounds": 1}, first=1)
    where = {"path": f"/rooms/{room}/", "server": own_site.server}
    desktop = open_page(device=SMALL_DESKTOP, reduced_motion="reduce", **where)
    button(desktop, "Join the game").click()
    eventually(lambda: host.look(room)["seats"][1]["name"])
    host.act(room, {"type": "leave_table"})
    desktop.locator("#seat-list").get_by_role("button", name="Medium").last.click()
    eventually(lambda: host.look(room)["seats"][2]["bot"])
    phone = open_page(device=PHONE, reduced_motion="reduce", **where)
    button(phone, "Join the game").tap()
    expect(desktop.locator(".picture-2d")).to_be_visible()
    button(desktop, "3D board").click()
    expect(desktop.locator(".picture-3d canvas")).to_be_visible()
    expect(phone.locator(".picture-2d")).to_be_visible()

    edit_stored_state(own_site, room, offer_a_deed_first)
    game = Game(own_site, room, {1: desktop, 0: phone})
    game.trade()
    state = game.play_out()
    for page in (desktop, phone):
        expect(page.locator("#result")).to_contain_text(state["summary"]["title"])
        cash = [str(state["view"]["players"][seat]["cash"]) for seat in state["view"]["order"]]
        expect(page.locator(".purse b")).to_have_text(cash)
    expect(phone.locator(".chronicle")).to_contain_text("bids 700")
    expect(desktop.locator(".picture-3d canvas")).to_be_visible()
