"""Bidding, trading and the turn's timer, on the flat board."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.three_rings.world.board import named
from tests.support.browsing.pages import PHONE, button, seat_against_program
from tests.support.games.rings import edit_stored_state

pytestmark = pytest.mark.sqlite_only

SETTINGS = {"game": "three-rings", "options": {"length": "full"}}


def offer_500_for_a_deed(site, open_page):
    page, rival = seat_against_program(site, open_page, settings=SETTINGS)

    def edit(state):
        state["owners"][named("Gong Street")] = 0

    edit_stored_state(site, rival.state["room"], edit)
    page.reload()
    button(page, "Trade").click()
    page.get_by_role("group", name="You get").get_by_role("checkbox").first.check()
    cash = page.get_by_role("group", name="You give").get_by_label("Cash")
    cash.fill("500")
    return page, rival, cash


def test_an_offer_is_sent_by_one_who_confirms_every_move_and_forgotten_once_taken(site, open_page):
    page, rival, cash = offer_500_for_a_deed(site, open_page)
    page.evaluate("document.documentElement.dataset.confirm = 'always'")
    button(page, "Send the offer").click()
    (offer,) = rival.state_where(lambda state: state["view"]["offers"])["view"]["offers"]
    rival.act({"type": "accept_trade", "offer": offer["id"]})
    expect(page.locator(".chronicle")).to_contain_text("accepts the trade")
    button(page, "Trade").click()
    expect(cash).to_have_value("")


def test_the_trade_dialog_survives_a_drag_but_not_the_game(site, open_page):
    page, rival, cash = offer_500_for_a_deed(site, open_page)
    cash.hover()
    page.mouse.down()
    page.mouse.move(5, 400)
    page.mouse.up()
    expect(cash).to_be_visible()
    page.mouse.click(5, 400)
    expect(cash).to_be_hidden()
    button(page, "Trade").click()
    expect(cash).to_be_visible()
    rival.send_act({"type": "abort"})
    expect(cash).to_be_hidden()


def test_the_bid_field_has_the_focus_again_when_its_user_is_outbid(site, open_page):
    page, rival = seat_against_program(site, open_page, settings=SETTINGS)

    def edit(state):
        state["players"][1]["square"] = named("Gong Street")
        state["agenda"] = [{"kind": kind, "seat": 1} for kind in ("buy", "end")]

    edit_stored_state(site, rival.state["room"], edit)
    page.reload()
    button(page, "Auction it").click()
    field = page.get_by_label("Your bid")
    field.fill("20")
    field.press("Enter")
    expect(field).to_be_hidden()
    rival.state_where(lambda state: (state["view"]["auction"] or {}).get("bid") == 20)
    rival.act({"type": "bid", "amount": 30})
    expect(field).to_be_focused()


def test_the_timer_runs_on_while_its_player_looks_back(site, open_page):
    settings = SETTINGS | {"clock": {"per_move": 300}}
    page, rival = seat_against_program(site, open_page, settings=settings, device=PHONE)
    button(page, "Roll").tap()
    rival.state_where(lambda state: state["clocks"][1]["running"])
    timer = page.locator(".prompt-bar").get_by_text(re.compile(r"^\d+ s$"))
    expect(timer).to_have_text(re.compile(r"[23]\d\d s"))
    page.evaluate(
        "{ const now = performance.now.bind(performance); performance.now = () => now() + 120_000 }"
    )
    button(page, "One move back").tap()
    expect(page.locator("#main.past")).to_be_visible()
    page.keyboard.press("Escape")
    expect(timer).to_have_text(re.compile(r"1\d\d s"))
