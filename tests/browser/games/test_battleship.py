import pytest
from playwright.sync_api import expect

from games.rules.battleship.model import Ship
from games.rules.battleship.sea import POINTS, hull
from tests.support.browsing.network import Wire
from tests.support.browsing.pages import (
    DESKTOP,
    PHONE,
    await_turn,
    button,
    centre,
    eventually_on,
    seat_against_program,
    spoken,
)
from tests.support.games.fleets import ROWS, ROWS_POINTS, deploy, fire, ship

pytestmark = pytest.mark.sqlite_only


def point(page, at):
    return page.locator(f'.sea:first-child [data-point="{at}"]')


def marks(page):
    return page.locator(".sea:first-child .cell:is(.hit, .miss)")


def aboard(page, length=""):
    cells = page.locator(f'.sea:first-child [aria-label*="ship of length {length}"]')
    return set(cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.point)"))


def open_water(page):
    """A point with no ship on or beside it, away from the edges."""
    ships = [POINTS[at] for at in aboard(page)]
    return next(
        at
        for at, (x, y) in POINTS.items()
        if 0 < x < 9 and 0 < y < 9 and all(max(abs(x - a), abs(y - b)) > 1 for a, b in ships)
    )


def seated(site, open_page, *, options=None, **page_options):
    settings = {"game": "battleship", "options": options or {}, "clock": {"per_move": 600}}
    return seat_against_program(site, open_page, settings=settings, **page_options)


def send_fleet(page, opponent, fleet=ROWS):
    button(page, "Ready").click()
    opponent.state_where(lambda state: state["view"]["ready"][1])
    opponent.act(deploy(fleet))
    expect(page.locator(".seas.playable")).to_be_visible()


def fleet_on_the_server(page, opponent):
    state = page.evaluate(f"fetch('/api/v1/rooms/{opponent.state['room']}/').then((r) => r.json())")
    return [Ship(s["at"], s["length"], s["horizontal"]) for s in state["view"]["fleets"][1]]


def test_picking_up_shuffling_and_tapping_leave_exactly_the_fleet(site, open_page):
    page, opponent = seated(site, open_page, device=PHONE)
    offered = aboard(page)
    point(page, min(aboard(page, 5))).tap()
    expect(page.locator(".ship.held")).to_have_count(1)
    button(page, "Shuffle").tap()
    shuffled = aboard(page)
    point(page, open_water(page)).tap()
    assert aboard(page) == shuffled != offered
    send_fleet(page, opponent)
    fleet = fleet_on_the_server(page, opponent)
    assert [each.length for each in fleet] == [5, 4, 3, 3, 2]
    assert {at for each in fleet for at in hull(each)} == shuffled


@pytest.mark.parametrize("way", ["mouse", "finger", "taps", "keys"])
def test_a_ship_can_be_moved_and_turned(site, open_page, way):
    page, opponent = seated(site, open_page, device=PHONE if way in ("finger", "taps") else DESKTOP)
    start, end = min(aboard(page, 2), key=POINTS.get), open_water(page)
    if way == "mouse":
        point(page, start).drag_to(point(page, end))
    elif way == "finger":
        touch = page.context.new_cdp_session(page)
        for kind, ats in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            points = [centre(point(page, at)) for at in ats]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    else:
        for at in (start, end):
            point(page, at).tap() if way == "taps" else point(page, at).press("Enter")
    expect(page.locator("#announcements")).to_contain_text(f"The ship lies from {end} to")
    moved = aboard(page, 2)
    page.keyboard.press("r") if way == "keys" else button(page, "Rotate").click()
    turned = aboard(page, 2)
    assert moved & turned == {end}
    send_fleet(page, opponent)
    assert hull(fleet_on_the_server(page, opponent)[-1]) == turned


def test_a_ship_dropped_on_another_goes_back_and_says_why(site, open_page):
    page, _ = seated(site, open_page)
    before = aboard(page)
    point(page, min(aboard(page, 2))).drag_to(point(page, sorted(aboard(page, 5))[2]))
    expect(page.locator("#notes")).to_contain_text("Ships may not overlap.")
    assert aboard(page) == before


def test_the_pages_of_others_do_not_depend_on_ships_afloat(site, open_page):
    drawn = []
    for fleet in (ROWS, [ship("c5", 5, False), ship("a1", 4, False), ship("e7", 3), ship("h1", 3)]):
        page, opponent = seated(site, open_page)
        watcher = open_page(f"/rooms/{opponent.state['room']}/")
        send_fleet(page, opponent, [*fleet[:4], ROWS[4]])
        point(page, "a1").click()
        for each in (page, watcher):
            expect(marks(each)).to_have_count(1)
        sea = (each.locator(".sea .field").first.inner_html() for each in (page, watcher))
        drawn.append([html.replace(opponent.state["seats"][0]["name"], "") for html in sea])
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize("extra_shot", [False, True])
def test_taps_during_lag_fire_one_shot(site, open_page, extra_shot):
    wire = Wire()
    options = {"extra_shot": extra_shot}
    page, opponent = seated(site, open_page, options=options, prepare=wire.attach, device=PHONE)
    button(page, "Ready").tap()
    expect(page.locator("#mine .status")).to_have_text("Ready")
    opponent.sync()
    opponent.act(deploy(ROWS))
    await_turn(page)
    wire.holding = True
    for at in ("a1", "a1", "b1", "c1", "c1"):
        point(page, at).tap()
    expect(page.locator(".pending")).to_have_attribute("data-point", "a1")
    wire.release()
    expect(marks(page)).to_have_count(1)
    assert [act["action"] for act in wire.acts[1:]] == [fire("a1")]
    assert opponent.sync()["to_act"] == [1 if extra_shot else 0]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_battle_is_played_to_the_end(site, open_page, device):
    page, opponent = seated(site, open_page, device=device)
    watcher = open_page(f"/rooms/{opponent.state['room']}/", device=device)
    send_fleet(page, opponent)
    for count, at in enumerate(ROWS_POINTS):
        if count:
            opponent.state_where(lambda state: state["to_act"] == [0])
            opponent.act(fire(list(POINTS)[count]))
        await_turn(page)
        if device is PHONE:
            point(page, at).tap()
            assert_fits(page, button(page, f"Confirm {at}"))
            button(page, f"Confirm {at}").tap()
        else:
            point(page, at).click()
        expect(marks(page)).to_have_count(count + 1)
    for each in (page, watcher):
        expect(each.locator("#result")).to_contain_text("The whole fleet sunk in 17 shots")
        expect(each.locator(".field .ship")).to_have_count(10)
    assert any("b5 and sank a ship of length 2" in sentence for sentence in spoken(watcher))

    button(page, "Rematch").click()
    (offer,) = opponent.state_where(lambda state: state["offers"])["offers"]
    opponent.act({"type": "accept_offer", "offer": offer["id"]})
    expect(button(page, "Shuffle")).to_be_visible()
    assert (len(aboard(page)), marks(page).count()) == (17, 0)
    expect(watcher.locator(".field .ship")).to_have_count(0)


def assert_fits(page, confirm):
    """Both seas and both clocks lie above Confirm, with the page unscrolled."""
    boxes = [each.bounding_box() for each in page.locator(".field, .clock").all()]
    assert (len(boxes), page.evaluate("scrollY")) == (4, 0)
    for box in boxes:
        assert 0 <= box["y"] < box["y"] + box["height"] <= confirm.bounding_box()["y"]
        assert 0 <= box["x"] < box["x"] + box["width"] <= page.viewport_size["width"]


def rearrange(page):
    offered = aboard(page)
    button(page, "Shuffle").click()
    point(page, min(aboard(page, 2))).click()
    button(page, "Rotate").click()
    assert aboard(page) != offered
    return aboard(page)


def draft_on_the_server(page, room):
    action = page.request.get(f"/api/v1/rooms/{room}/draft/").json()["action"]
    return {at for each in action["ships"] for at in hull(Ship(**each))} if action else None


def test_a_layout_survives_a_reload_and_is_deployed_after_its_page_has_closed(site, open_page):
    # With an hour for a move, being away forfeits nothing.
    settings = {"game": "battleship", "clock": {"per_move": 3600}}
    page, opponent = seat_against_program(site, open_page, settings=settings, host="127.0.0.1")
    room, layout = opponent.state["room"], rearrange(page)
    page.reload()
    eventually_on(page, lambda: aboard(page) == layout)
    eventually_on(page, lambda: draft_on_the_server(page, room) == layout)
    page.goto("/healthz")
    opponent.act(deploy(ROWS))
    site.advance(3601)
    opponent.state_where(lambda state: state["view"]["ready"][1])
    fleet = fleet_on_the_server(page, opponent)
    assert {at for each in fleet for at in hull(each)} == layout


def test_a_layout_that_could_not_be_saved_survives_a_reload_and_is_saved_later(site, open_page):
    page, opponent = seated(site, open_page, host="127.0.0.1", service_workers="block")
    page.route("**/draft/", lambda route: route.fulfill(status=503))
    layout = rearrange(page)
    page.reload()
    eventually_on(page, lambda: aboard(page) == layout)
    page.unroute("**/draft/")
    eventually_on(page, lambda: draft_on_the_server(page, opponent.state["room"]) == layout)


def test_a_second_tab_takes_up_the_layout_when_it_is_looked_at(site, open_page):
    page, opponent = seated(site, open_page, host="127.0.0.1")
    other = page.context.new_page()
    other.goto(page.url)
    await_turn(other)
    layout = rearrange(page)
    eventually_on(page, lambda: draft_on_the_server(page, opponent.state["room"]) == layout)
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually_on(other, lambda: aboard(other) == layout)
