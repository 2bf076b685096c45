"""A tap does what its button said when the finger set out. The page's clock stands still here."""

import pytest
from playwright.sync_api import expect

from games.rules.three_rings.world.board import named
from tests.support.browsing.network import Wire
from tests.support.browsing.pages import (
    PHONE,
    await_turn,
    button,
    cell,
    centre,
    eventually_on,
    seat_against_program,
    stones,
    stop_the_clock,
    trade_moves,
    visit_as,
)
from tests.support.clients import RESIGN, offer
from tests.support.games.rings import edit_stored_state

pytestmark = pytest.mark.sqlite_only

RINGS = {"game": "three-rings", "options": {"length": "full"}}
#: Time enough to read a button, in milliseconds.
A_LOOK = 500


def watched(wire):
    def prepare(page):
        wire.attach(page)
        page.clock.install()

    return prepare


def tap(page, place):
    page.touchscreen.tap(**place)


def sent(wire):
    return [act["action"].get("kind") or act["action"]["type"] for act in wire.acts]


def at_a_deed(site, open_page, *agenda, **page_options):
    wire = Wire()
    page, rival = seat_against_program(
        site, open_page, settings=RINGS, device=PHONE, prepare=watched(wire), **page_options
    )

    def edit(state):
        state["players"][1]["square"] = named("Gong Street")
        state["agenda"] = [{"kind": kind, "seat": 1, "amount": 2} for kind in agenda]
        state["agenda"][0]["square"] = named("Gong Street")

    edit_stored_state(site, rival.state["room"], edit)
    page.reload()
    page.locator("#dock .primary").wait_for()
    stop_the_clock(page)
    return page, wire


def test_the_second_tap_on_auction_it_does_not_pass_but_a_later_one_does(site, open_page):
    page, wire = at_a_deed(site, open_page, "buy", "end", reduced_motion="reduce")
    place = centre(button(page, "Auction it"))
    tap(page, place)
    expect(button(page, "Pass")).to_be_enabled()
    tap(page, place)
    page.clock.run_for(A_LOOK)
    expect(button(page, "Pass")).to_be_enabled()
    assert len(wire.acts) == 1
    tap(page, place)
    eventually_on(page, lambda: sent(wire)[1:] == ["pass"])


def test_the_second_tap_on_skip_does_nothing_but_a_key_acts_at_once(site, open_page):
    page, wire = at_a_deed(site, open_page, "end", "walk", "end")
    button(page, "End the turn").press("Enter")
    box = button(page, "Skip").bounding_box()
    place = {"x": box["x"] + 20, "y": box["y"] + 20}
    tap(page, place)
    expect(button(page, "Skip")).to_be_hidden()
    tap(page, place)
    expect(page.locator("#dock .primary")).to_be_enabled()
    assert sent(wire) == ["end_turn"]
    page.locator("#dock .primary").press("Enter")
    eventually_on(page, lambda: len(wire.acts) == 2)


def test_a_double_tap_on_takeback_takes_back_once(site, open_page):
    wire, player = Wire(), site.member()
    room = player.create(bots=["easy"], first=0)
    page = visit_as(open_page("/healthz", prepare=watched(wire)), player, f"/rooms/{room}/")
    for count, point in ((2, "a1"), (4, "o15")):
        await_turn(page)
        cell(page, point).click()
        expect(stones(page)).to_have_count(count)
    stop_the_clock(page)
    place = centre(button(page, "Takeback"))
    page.mouse.click(**place)
    expect(stones(page)).to_have_count(2)
    page.mouse.click(**place)
    page.clock.run_for(A_LOOK)
    assert sent(wire).count("takeback") == 1
    page.mouse.click(**place)
    expect(stones(page)).to_have_count(0)


def test_confirm_can_follow_its_point_at_once_and_does_not_become_rematch(site, open_page):
    wire = Wire()
    page, rival = seat_against_program(site, open_page, device=PHONE, prepare=watched(wire))
    stop_the_clock(page)
    tap(page, centre(cell(page, "h8")))
    tap(page, centre(cell(page, "i9")))
    tap(page, centre(button(page, "Confirm i9")))
    rival.state_where(lambda state: state["view"]["moves"] == ["i9"])
    rival.act({"type": "place", "at": "a1"})
    await_turn(page)
    page.clock.run_for(A_LOOK)
    tap(page, centre(cell(page, "h8")))
    rival.act(RESIGN)
    tap(page, centre(button(page, "Rematch")))
    page.clock.run_for(A_LOOK)
    expect(button(page, "Rematch")).to_be_enabled()
    assert sent(wire) == ["place"]


def test_an_offer_that_has_only_just_appeared_is_not_answered_by_a_tap(site, open_page):
    wire = Wire()
    page, rival = seat_against_program(site, open_page, prepare=watched(wire))
    trade_moves(page, rival, "h8 i9")
    stop_the_clock(page)
    rival.act(offer("draw"))
    place = centre(button(page, "Accept"))
    page.mouse.click(**place)
    page.clock.run_for(A_LOOK)
    assert sent(wire) == ["place"]
    page.mouse.click(**place)
    assert rival.finished()["result"]["reason"] == "agreed"


def test_the_second_tap_on_a_dialogs_button_does_not_reach_the_board(site, open_page):
    wire = Wire()
    page, rival = seat_against_program(site, open_page, prepare=watched(wire))
    trade_moves(page, rival, "a1 a2")
    button(page, "Resign").press("Enter")
    stop_the_clock(page)
    page.mouse.dblclick(**centre(button(page, "Play on")))
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".cell:is(.x, .o)")).to_have_count(2)


def test_shuffle_can_be_tapped_as_fast_as_one_likes(site, open_page):
    page, _ = seat_against_program(
        site, open_page, settings={"game": "battleship"}, device=PHONE, prepare=watched(Wire())
    )
    stop_the_clock(page)
    for _ in range(3):
        tap(page, centre(button(page, "Shuffle")))
    expect(page.locator("#announcements p", has_text="a new layout")).to_have_count(3)
