import pytest
from playwright.sync_api import expect

from tests.support.browsing.network import Wire
from tests.support.browsing.pages import (
    await_greeting,
    button,
    cell,
    eventually_on,
    room_of,
    seat_against_program,
    spoken,
    stones,
    trade_moves,
)
from tests.support.clients import offer, place
from tests.support.servers.outages import full_postgres_disk, leave_seconds, site_down
from tests.support.waiting import eventually

NOTICE = "Connection lost. Reconnecting…"


@pytest.mark.sqlite_only
def test_taps_during_lag_send_one_move(site, open_page):
    wire = Wire()
    page, opponent = seat_against_program(site, open_page, prepare=wire.attach)
    wire.holding = True
    cell(page, "h8").dblclick()
    cell(page, "i9").click()
    expect(page.locator(".pending")).to_have_attribute("data-point", "h8")
    wire.release()
    expect(stones(page)).to_have_count(1)
    assert (len(wire.acts), opponent.sync()["view"]["moves"]) == (1, ["h8"])


@pytest.mark.sqlite_only
def test_a_dropped_frame_heals_and_silence_is_noticed(site, open_page):
    wire = Wire()

    def prepare(page):
        wire.attach(page)
        page.clock.install(time=0)
        page.clock.pause_at(3600)

    def heals_at_the_next_heartbeat(move, count):
        wire.states_to_drop = 1
        move()
        eventually_on(page, lambda: not wire.states_to_drop)
        page.clock.run_for(3000)
        expect(stones(page)).to_have_count(count)

    page, opponent = seat_against_program(site, open_page, prepare=prepare)
    eventually_on(page, lambda: "state" in wire.delivered)
    heals_at_the_next_heartbeat(cell(page, "h8").click, 1)
    opponent.sync()
    heals_at_the_next_heartbeat(lambda: opponent.act(place("a1")), 2)
    expect(page.locator("#announcements p")).to_contain_text(["played h8.", "played a1."])

    wire.cut, lost_before = True, len(wire.lost)
    cell(page, "i8").click()
    page.clock.run_for(10_000)
    expect(page.locator("#notes")).to_have_text(NOTICE)
    assert NOTICE in spoken(page)
    # The worst moment to recover: the page's next socket has lost both of its first frames.
    eventually_on(page, lambda: {"ready", "state"} <= set(wire.lost[lost_before:]))
    wire.cut = False
    page.clock.run_for(20_000)
    expect(stones(page)).to_have_count(3)
    expect(page.locator("#notes")).to_be_empty()
    assert opponent.sync()["view"]["moves"] == ["h8", "a1", "i8"]


@pytest.mark.sqlite_only
def test_a_page_that_slept_shows_the_true_board_and_clocks(site, open_page):
    settings = {"clock": {"initial": 600, "increment": 0}}
    page, opponent = seat_against_program(site, open_page, settings=settings)
    trade_moves(page, opponent, "h8")
    page.evaluate("window.sameDocument = true")
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    opponent.act(place("a1"))
    site.advance(25)
    debugger.send("Debugger.disable")
    page.clock.set_system_time(page.evaluate("Date.now() / 1000 + 25"))
    expect(stones(page)).to_have_count(2)

    def shows_the_true_time():
        minutes, seconds = map(int, page.locator("#mine .clock").inner_text().split(":"))
        left = opponent.sync()["clocks"][1]["left"]
        return left <= 600 - 25 and abs(60 * minutes + seconds - left) < 3

    eventually(shows_the_true_time)
    assert page.evaluate("sameDocument")
    trade_moves(page, opponent, "i8")


@pytest.mark.sqlite_only
def test_the_opponent_sees_a_countdown(site, open_page):
    settings = {"clock": {"initial": 1500, "increment": 0}}
    page, opponent = seat_against_program(site, open_page, settings=settings)
    opponent.close()
    expect(page.locator(".status.away")).to_contain_text("Away 11")
    assert "seconds to come back" in spoken(page)[-1]


@pytest.mark.sqlite_only
def test_a_stone_that_arrives_too_late_vanishes(site, open_page):
    wire = Wire()
    settings = {"clock": {"per_move": 100}}
    page, opponent = seat_against_program(site, open_page, settings=settings, prepare=wire.attach)
    trade_moves(page, opponent, "a1 a2")
    wire.holding = True
    cell(page, "h8").click()
    expect(page.locator(".pending")).to_have_count(1)
    site.advance(101)
    wire.release()
    expect(page.locator("#result")).to_contain_text("ran out of time")
    expect(page.locator(".cell:is(.x, .o)")).to_have_count(2)


def test_a_move_made_while_the_server_is_down_is_played_when_it_returns(own_site, open_page):
    site = own_site
    page = open_page("/new/caro/?opponent=easy", server=site.server)
    button(page, "Open the room").click()
    room = room_of(page)
    await_greeting(page)
    site.server.kill()
    expect(page.locator("#notes")).to_have_text(NOTICE)
    cell(page, "h8").click()
    site.server.start()
    expect(stones(page)).to_have_count(2)
    assert site.stranger().look(room)["view"]["moves"][0] == "h8"


@pytest.mark.sqlite_only
def test_a_socket_that_missed_its_greeting_still_sends_the_move(site, open_page):
    wire = Wire()
    page, opponent = seat_against_program(site, open_page, prepare=wire.attach)
    eventually_on(page, lambda: "state" in wire.delivered)
    wire.losing = "ready"
    wire.hang_up()
    cell(page, "h8").click()
    expect(stones(page)).to_have_count(1)
    assert ("ready" in wire.lost, opponent.sync()["view"]["moves"]) == (True, ["h8"])


@pytest.mark.sqlite_only
def test_an_answer_and_a_resignation_made_during_a_cut_arrive_after_it(site, open_page):
    wire = Wire()
    page, opponent = seat_against_program(site, open_page, prepare=wire.attach)
    trade_moves(page, opponent, "h8 a1")
    opponent.act(offer("draw"))
    expect(button(page, "Decline")).to_be_visible()
    wire.cut = True
    button(page, "Decline").click()
    button(page, "Resign").click()
    page.locator("#resign [value=yes]").click()
    eventually_on(page, lambda: wire.acts[-1]["action"]["type"] == "resign")
    wire.cut = False
    wire.hang_up()
    expect(page.locator("#result")).to_contain_text("resigned")
    assert opponent.finished()["result"] == {"winners": [0], "reason": "resigned"}
    events = [event["type"] for frame in opponent.heard for event in frame.get("events", ())]
    assert events.count("table:declined") == 1


def stays_still(page, clock):
    before = clock.inner_text()
    page.clock.fast_forward(5000)
    page.clock.run_for(200)
    return clock.inner_text() == before


def test_the_clock_stops_while_the_site_is_down_and_the_last_second_is_enough(own_site, open_page):
    site, settings = own_site, {"clock": {"per_move": 60}}
    page, opponent = seat_against_program(
        site,
        open_page,
        settings=settings,
        server=site.server,
        prepare=lambda page: page.clock.install(),
    )
    trade_moves(page, opponent, "h8 a1")
    with site_down(site):
        leave_seconds(site, room_of(page), 1)
        expect(page.locator("#notes")).to_have_text(NOTICE)
        assert stays_still(page, page.locator("#mine .clock"))
        cell(page, "i8").click()
    expect(stones(page)).to_have_count(3)


@pytest.mark.own_database("Only PostgreSQL can refuse moves and still take the pulse")
def test_a_move_that_cannot_be_stored_is_kept_until_it_can(make_site, postgres, open_page):
    site = make_site(DATABASE_URL=postgres.new_database()).start()
    settings = {"clock": {"per_move": 60}}
    page, _ = seat_against_program(
        site,
        open_page,
        settings=settings,
        server=site.server,
        prepare=lambda page: page.clock.install(),
    )
    with full_postgres_disk(site):
        cell(page, "h8").click()
        expect(page.locator("#notes")).to_contain_text("cannot store moves")
        assert stays_still(page, page.locator("#mine .clock"))
        expect(page.locator(".pending")).to_have_count(1)
    expect(stones(page)).to_have_count(1)
    expect(page.locator("#notes")).to_be_empty()
