"""The other three systems, to their end. One player has a phone, and the rest are programs."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, await_turn, button, cell, stones, visit_as
from tests.support.browsing.tournament_page import arrives, next_step, row_of
from tests.support.clients import RESIGN, place
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only


def held(site, open_page, programs, **terms):
    """The event, the organiser's page, and the phone of the top seed, who is `event.hero`."""
    event = Event(site, 0, site.member(), **terms)
    event.hero = site.member()
    phone = visit_as(open_page(device=PHONE), event.hero, event.url)
    button(phone, "Enter the tournament").tap()
    expect(phone.locator("#yours")).to_contain_text("You are in")
    for _ in range(programs):
        event.enter()
    desk = visit_as(open_page(), event.organiser, event.url)
    next_step(desk, f"{programs + 1} players")
    return event, desk, phone


def win_round(event, phone):
    """The phone beats its opponent, and the opener wins on every other board."""
    event.until(lambda state: any(p["points"] is None for p in state["pairings"]))
    event.until(lambda state: all(p["points"] or p["room"] for p in state["pairings"]))
    for pairing in event.running():
        if event.hero.id not in pairing["users"]:
            event.win(pairing)
            continue
        arrives(phone, pairing)
        for count, user in enumerate(pairing["users"]):
            if user == event.hero.id:
                await_turn(phone)
                cell(phone, "h8").tap()
                phone.locator("#dock .primary").press("Enter")
            else:
                opponent = event.people[user]
                opponent.act(pairing["room"], place("a1"))
            expect(stones(phone)).to_have_count(count + 1)
        opponent.act(pairing["room"], RESIGN)
        phone.get_by_role("link", name="To the standings").tap()
        event.until(lambda _, p=pairing: event.pairing(p)["points"])


def assert_won(event, desk, phone):
    expect(desk.locator("#podium .place-1")).to_contain_text(event.hero.name)
    expect(phone.locator("#yours")).to_contain_text("You finished in place 1")
    for page in (desk, phone):
        assert_fits_and_passes_axe(page)


def test_a_round_robin_by_timer(site, open_page):
    event, desk, phone = held(site, open_page, 3, system="round_robin", pause=600)
    for number in (2, 3):
        win_round(event, phone)
        expect(phone.locator("#yours")).to_contain_text(f"Round {number} starts in")
        expect(phone.get_by_role("timer")).to_contain_text("9:5")
        site.advance(600)
    win_round(event, phone)
    assert_won(event, desk, phone)
    expect(desk.locator("#ties")).to_contain_text("between those who are level")
    button(phone, "Round 1").tap()
    for name in event.state["pairings"][0]["names"]:
        expect(phone.locator("#results li").first).to_contain_text(name)


def test_a_knockout_with_byes_and_a_match_for_third_place(site, open_page):
    event, desk, phone = held(site, open_page, 4, system="knockout", third_place=True)
    expect(phone.locator("#yours")).to_contain_text("You have a bye, and go through")
    semi_finals = desk.locator(".stage-column").nth(1)
    expect(semi_finals.locator("li").first).to_contain_text(event.hero.name)
    for number in (2, 3):
        win_round(event, phone)
        next_step(desk, f"Start round {number}")
    win_round(event, phone)
    assert_won(event, desk, phone)
    expect(desk.locator("#bracket .through", has_text=event.hero.name)).to_have_count(3)
    third = event.state["standings"][2]["name"]
    expect(desk.locator(".third .through")).to_contain_text(third)
    expect(desk.locator("#podium .place-3")).to_contain_text(third)


def test_an_arena_with_a_streak(site, open_page):
    event, desk, phone = held(site, open_page, 1, system="arena", minutes=10)
    for _ in range(2):
        win_round(event, phone)
    expect(desk.locator("#rounds")).to_contain_text("Time left 9:")
    expect(row_of(desk, event.hero.name)).to_contain_text("×2")
    win_round(event, phone)
    expect(row_of(desk, event.hero.name).locator(".points")).to_have_text("8")
    event.hero.post(f"{event.path}withdraw/")
    site.advance(600)
    event.until(lambda state: state["status"] == "finished")
    phone.goto(event.url)
    assert_won(event, desk, phone)


def test_a_player_learns_that_an_arena_ended_before_their_game(site, open_page):
    event = Event(site, [site.member(), site.member()], system="arena", minutes=10)
    event.do("start")
    event.until(lambda state: state["pairings"] and state["pairings"][0]["room"])
    event.do("finish")
    player = event.people[event.state["pairings"][0]["users"][0]]
    page = visit_as(open_page("/healthz", PHONE), player, event.url)
    expect(page.locator("#yours")).to_contain_text("so it does not count")
