"""Driving the site in Chromium."""

from playwright.sync_api import expect

from tests.support.waiting import eventually

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}
SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 844, "height": 340}}
#: Unlike localhost this is no secure context, so it lacks what plain HTTP on a network lacks.
NETWORK_NAME = "caro.test"
#: The shell is the same engine without a window's furniture, at half the cost.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


def cell(page, point):
    return page.locator(f'[data-point="{point}"]')


def stones(page):
    return page.locator(".cell:is(.x, .o):not(.preview, .pending)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


_UNHIDDEN = """(part) => {
  const { left, top, right, bottom, width } = part.getBoundingClientRect();
  const across = [left + 6, (left + right) / 2, right - 6];
  const down = [top + 3, (top + bottom) / 2, bottom - 3];
  const shows = (x, y) => part.contains(document.elementFromPoint(x, y));
  return width > 0 && across.every((x) => down.every((y) => shows(x, y)));
}"""


def assert_in_sight(locator):
    """All of it is on the screen, with nothing on top of it."""
    eventually_on(locator.page, lambda: locator.evaluate(_UNHIDDEN))


def stop_the_clock(page):
    """The page needs `page.clock.install()` before it loads."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))


def spoken(page):
    return page.locator("#announcements p").all_text_contents()


def visit_as(page, person, path):
    """Opens a page with the cookies of a member that the test made."""
    cookies = person.browser.http.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": page.url} for n, v in cookies])
    page.goto(path)
    return page


def room_of(page):
    page.wait_for_url("**/rooms/*/")
    return page.url.split("/")[-2]


def await_turn(page):
    expect(page.locator(".status.turn")).to_be_visible()
    expect(page.locator(".pending")).to_have_count(0)


def await_greeting(page):
    """A page that opens on a running match says how it stands. Returns how many sentences."""
    greeting = page.locator("#announcements p")
    expect(greeting.last).to_contain_text(page.locator(".status.turn").text_content())
    return greeting.count()


def eventually_on(page, condition):
    """Waits through the page, since only then does Playwright run its routes and listeners."""
    return eventually(lambda: page.wait_for_timeout(20) or condition())


def click_moves(players, points):
    """The players take turns, by mouse."""
    for index, point in enumerate(points.split()):
        page = players[index % len(players)]
        await_turn(page)
        count = stones(page).count()
        cell(page, point).click()
        for other in players:
            expect(stones(other)).to_have_count(count + 1)


def lose_to_the_computer(page, play):
    """Calls `play` with points too far apart to make a line, until the game ends."""
    for point in (f"{x}{y}" for y in (1, 15, 3, 13) for x in "acegikmo"):
        page.locator(".status.turn, #result h2").first.wait_for()
        if page.locator("#result").is_visible():
            return
        if cell(page, point).get_attribute("class") == "cell":
            count = stones(page).count()
            play(point)
            expect(stones(page)).to_have_count(count + 2)


def seat_against_program(site, open_page, *, settings=None, **page_options):
    """A page that opens, and the socket of the program that it plays."""
    program = site.guest()
    room = program.create(first=1, **(settings or {}))
    socket = program.connect(room, "?presence=on")
    page = open_page(f"/rooms/{room}/", **page_options)
    page.locator("#dock .primary").click()
    await_turn(page)
    eventually_on(page, lambda: not socket.sync()["seats"][1]["away"])
    return page, socket


def trade_moves(page, socket, points):
    """The page plays by mouse, and the program answers."""
    for index, point in enumerate(points.split()):
        count = len(socket.state["view"]["moves"])
        if index % 2:
            socket.act({"type": "place", "at": point})
        else:
            await_turn(page)
            cell(page, point).click()
        expect(stones(page)).to_have_count(count + 1)
        socket.state_where(lambda state, count=count: len(state["view"]["moves"]) > count)
