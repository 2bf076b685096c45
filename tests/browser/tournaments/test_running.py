"""The form, the organiser's controls, and the way to a game and back."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.pages import (
    SHORT_PHONE,
    assert_in_sight,
    button,
    eventually_on,
    spoken,
    stones,
    visit_as,
)
from tests.support.browsing.tournament_page import arrives, manage, next_step, row_of
from tests.support.clients import RESIGN, Match
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only

CLOCK = {"initial": 600, "increment": 0}


def organised(site, open_page, players, **terms):
    event = Event(site, players, site.member(), **terms)
    return event, visit_as(open_page(), event.organiser, event.url)


def test_the_form_suggests_a_system_and_offers_a_round_robin(site, open_page):
    page = open_page("/tournaments/new/")
    page.get_by_label("Name", exact=True).fill("Club night")
    page.get_by_label("Players expected").fill("24")
    page.get_by_label("Minutes at hand").fill("20")
    expect(page.get_by_label("Arena")).to_be_checked()
    page.get_by_label("Swiss").check()
    page.get_by_label("Players expected").fill("4")
    page.get_by_label("Rounds", exact=True).fill("5")
    expect(page.locator("#warning")).to_contain_text("may run out of new opponents")
    expect(page.get_by_label("Swiss")).to_be_checked()
    button(page, "Make it a round robin").click()
    page.get_by_text("Game and clock").click()
    page.get_by_label("Pig", exact=True).check()
    expect(page.locator('[data-game="caro"]').first).to_be_hidden()
    button(page, "Open for entries").click()
    expect(page.locator(".title")).to_contain_text("Round robin · Pig")


def test_an_organiser_runs_boards_and_players_while_the_page_changes(site, open_page):
    event, desk = organised(site, open_page, 4, rounds=9, clock=CLOCK)
    button(desk, "Make it a round robin").click()
    next_step(desk, "4 players · 3 rounds")
    expect(desk.locator(".small-board")).to_have_count(2)
    first, second = event.running()

    dialog = manage(desk, 1)
    button(desk, "Both").click()
    expect(dialog).to_contain_text("A minute has been added.")
    assert [c["left"] > 630 for c in event.organiser.look(first["room"])["clocks"]] == [True] * 2
    chosen = dialog.get_by_label("Draw")
    chosen.check()
    event.win(second)
    expect(desk.locator("#pairs-note")).to_have_text("1 playing · 1 finished")
    expect(chosen).to_be_focused()
    button(desk, "Save the result").click()
    event.until(lambda _: event.pairing(first)["points"] == [0.5, 0.5])
    eventually_on(desk, lambda: "Round 1 is over." in spoken(desk))

    manage(desk, 2, "Correct")
    button(desk, "Play it again").click()
    expect(desk.locator("#question")).to_be_visible()
    button(desk, "Play it again").click()
    event.until(lambda _: event.pairing(second)["attempt"] == 1 and event.running())
    # Their row moves to the top under the focus.
    climber = row_of(desk, second["names"][1]).get_by_role("button")
    climber.focus()
    event.win(event.pairing(second), 1)
    expect(desk.locator("#standings tbody tr").first).to_contain_text(second["names"][1])
    expect(climber).to_be_focused()

    desk.keyboard.press("Enter")
    desk.get_by_label("Name in this tournament").fill(first["names"][0])
    desk.keyboard.press("Enter")
    expect(desk.locator("#player-dialog")).to_contain_text("That name is taken.")
    desk.get_by_label("Name in this tournament").fill("Lan")
    desk.keyboard.press("Enter")
    button(desk, "Lan").click()
    button(desk, "Remove").click()
    expect(desk.locator("#question")).to_contain_text("Remove Lan?")
    button(desk, "Remove").click()
    expect(desk.locator("#standings .out")).to_have_count(1)
    button(desk, "Rulings (4)").click()
    button(desk, "Bring back").click()
    expect(desk.locator("#rulings")).to_contain_text("Lan was brought back.")
    desk.keyboard.press("Escape")

    button(desk, "Pause all clocks").click()
    next_step(desk, "Resume the tournament")
    event.until(lambda state: not state["paused"])
    button(desk, "Finish early").click()
    button(desk, "Finish now").click()
    expect(desk.locator("#podium")).to_contain_text("finished the tournament early")


def test_nobody_is_taken_out_of_a_game_but_they_follow_when_it_ends(site, open_page):
    player = site.member()
    event, casual = Event(site, [player, site.guest()]), Match(site, [site.guest(), player])
    casual.play("h8 i9")
    page = open_page(prepare=lambda page: page.clock.install())
    visit_as(page, player, f"/rooms/{casual.room}/")
    expect(stones(page)).to_have_count(2)
    (pairing,) = event.do("start")["pairings"]
    expect(page.locator("#reminders")).to_contain_text("You will play")
    page.clock.run_for(5000)
    casual.play("h9 i10")
    expect(stones(page)).to_have_count(4)
    assert casual.room in page.url

    casual.act(0, RESIGN)
    arrives(page, pairing)
    expect(button(page, "Resign")).to_be_visible()
    for name in ("Abort", "Takeback", "Hint"):
        expect(button(page, name)).to_have_count(0)
    event.win(pairing)
    expect(page.locator("#dock .btn")).to_have_text(["To the standings", "Stay here"])
    button(page, "Stay here").click()
    page.clock.run_for(9000)
    expect(page.locator("#dock .btn")).to_have_text(["To the standings"])


def test_a_player_withdraws_and_comes_back_on_a_short_phone(site, open_page):
    player = site.member()
    event = Event(site, [player, site.guest(), site.guest(), site.guest()], rounds=2)
    event.do("start")
    event.play_round()
    phone = visit_as(open_page(device=SHORT_PHONE), player, event.url)
    button(phone, "Leave the tournament").tap()
    phone.locator("#question .primary").tap()
    assert_in_sight(button(phone, "I am back"))
    assert any("You have withdrawn" in sentence for sentence in spoken(phone))
    button(phone, "I am back").tap()
    expect(phone.locator("#yours")).to_contain_text("Waiting for the organiser")
    event.do("next")
    arrives(phone, next(p for p in event.running() if player.id in p["users"]))
    expect(phone.locator(".origin")).to_contain_text("Round 2")
    for part in (".board", ".dock"):
        assert_in_sight(phone.locator(part))


def test_a_large_field_shows_its_leaders_and_then_everyone(site, open_page):
    event = Event(site, 66, rounds=3)
    event.do("start")
    page = open_page(event.url)
    expect(page.locator("#standings tbody tr")).to_have_count(10)
    expect(page.locator(".small-board")).to_have_count(6)
    button(page, "Show all 66 players").click()
    expect(page.locator("#standings tbody tr")).to_have_count(66)
    expect(page.locator("#pairs-note")).to_have_text("33 playing")
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]
    event.do("finish")


@BOTH_LOOKS
def test_each_state_fits_and_passes_axe(site, open_page, device, scheme, locale):
    players = [site.member(f"{locale} {n}" + "W" * 25) for n in range(5)]
    event = Event(site, players, site.member(), name="W" * 80, rounds=9, clock=CLOCK, private=False)
    page = open_page(event.url, device=device, color_scheme=scheme, locale=locale)

    def check(shown):
        page.locator(shown).first.scroll_into_view_if_needed()
        assert_fits_and_passes_axe(page)

    def come_as(person, path):
        # The cookies get the path of the page that is open.
        page.goto("/")
        visit_as(page, person, path)

    check("#entry")
    come_as(event.organiser, f"{event.url}settings/")
    page.locator("main summary").first.click()
    check("#warning")
    page.goto(event.url)
    check("#trouble .note")
    event.do("start")
    event.win(event.running()[0])
    page.locator("#pairs").scroll_into_view_if_needed()
    check(".small-board")
    for opener, dialog in ((".pair .manage", "#board-dialog"), ("button.name", "#player-dialog")):
        page.locator(opener).first.click()
        check(dialog)
        page.keyboard.press("Escape")
    event.do("results", pairing=event.running()[0]["id"], points=[0.5, 0.5])
    come_as(players[0], event.url)
    check("#yours")
    page.locator('[data-do="rulings"]').click()
    check("#rulings li")
    page.goto("/tournaments/")
    check(".events")
