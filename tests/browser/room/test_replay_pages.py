"""The replay page, looking back in a live room, and hints."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.network import Wire
from tests.support.browsing.pages import (
    PHONE,
    await_greeting,
    await_turn,
    button,
    cell,
    eventually_on,
    seat_against_program,
    spoken,
    stones,
    trade_moves,
)
from tests.support.clients import RESIGN, SHORT_GAME, Match, offer, place
from tests.support.games.fleets import ROWS, deploy, fire

pytestmark = pytest.mark.sqlite_only


def test_a_replay_steps_scrubs_plays_and_links_to_a_move(site, open_page):
    match = Match(site)
    match.play(SHORT_GAME)
    page = open_page(f"/rooms/{match.room}/")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".win")).to_have_attribute("d", "M7.5 7.5L11.5 7.5")
    page.keyboard.press("ArrowLeft")
    expect(stones(page)).to_have_count(8)
    assert spoken(page) == [f"Move 8 of 9. {match.people[1].name} played a4."]
    expect(page.locator(".win[d]")).to_have_count(0)
    page.get_by_role("slider").fill("2")
    expect(stones(page)).to_have_count(2)
    page.get_by_role("button", name="played a3").click()
    expect(page).to_have_url(re.compile(r"/\?move=6$"))
    page.reload()
    expect(stones(page)).to_have_count(6)
    button(page, "One move on").click()
    button(page, "Play through").click()
    expect(stones(page)).to_have_count(9)
    expect(button(page, "Play through")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Home")
    expect(stones(page)).to_have_count(0)


def test_every_kind_of_board_replays(site, open_page):
    battle = Match(site, game="battleship")
    for seat in (0, 1):
        battle.act(seat, deploy(ROWS))
    battle.act(0, fire("a5"))
    battle.act(1, RESIGN)
    page = open_page(f"/matches/{battle.state['match']}/?move=nonsense", PHONE)
    expect(page.locator(".field .ship")).to_have_count(10)
    button(page, "One move back").tap()
    expect(page.locator(".field .ship, .cell.hit")).to_have_count(0)

    dice = Match(site, game="pig")
    first = dice.act(0, {"type": "roll"})["view"]["points"]
    dice.act(dice.state["to_act"][0], {"type": "roll"})
    dice.act(0, RESIGN)
    page.goto(f"/matches/{dice.state['match']}/?move=1")
    expect(page.locator(".stake strong")).to_have_text(str(first))
    page.goto(f"{page.url}&plain")
    expect(page.locator(".position")).to_contain_text(f"This turn: {first}.")

    bids = Match(site, game="sealed-bids")
    for seat in (0, 1):
        bids.act(seat, {"type": "bid", "number": 3})
    bids.act(0, RESIGN)
    page.goto(f"/matches/{bids.state['match']}/?move=1")
    expect(page.locator(".position")).to_have_text(f"{bids.people[0].name} bid.")


def test_looking_back_is_not_pulled_forward_and_plays_nothing(site, open_page):
    page, opponent = seat_against_program(site, open_page)
    trade_moves(page, opponent, "h8 a1 i8")
    watcher = open_page(page.url, PHONE)
    button(watcher, "One move back").tap()
    for part in (".board", "#steps", "#dock"):
        expect(watcher.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(".moves").get_by_text("h8").click()
    expect(stones(page)).to_have_count(1)

    opponent.act(place("a2"))
    for viewer, move in ((page, 1), (watcher, 2)):
        expect(viewer.locator("#notes")).to_contain_text(f"Move {move} of 4.")
        expect(stones(viewer)).to_have_count(move)
    assert spoken(page)[-1] == "Your turn"
    cell(page, "c3").click()
    button(page, "Back to the game").click()
    expect(stones(page)).to_have_count(4)
    assert len(opponent.sync()["view"]["moves"]) == 4

    button(watcher, "One move on").tap()
    expect(stones(watcher)).to_have_count(3)
    button(page, "Takeback").click()
    opponent.act({"type": "accept_offer", "offer": opponent.until("state")["offers"][0]["id"]})
    expect(stones(watcher)).to_have_count(2)
    trade_moves(page, opponent, "c3")
    button(watcher, "One move back").tap()
    expect(watcher.locator("#outline button").last).to_contain_text("played c3")

    opponent.act(RESIGN)
    opponent.act(offer("rematch"))
    button(page, "Accept").click()
    expect(stones(watcher)).to_have_count(0)
    expect(watcher.locator("#outline")).to_be_hidden()


def test_what_arrives_while_looking_back_acts_on_the_live_state(site, open_page):
    wire = Wire()
    page, opponent = seat_against_program(site, open_page, prepare=wire.attach)
    trade_moves(page, opponent, "h8 a1 i8")
    button(page, "1. h8").click()
    expect(stones(page)).to_have_count(1)

    opponent.act(place("a2"))
    expect(page.locator("#notes")).to_contain_text("Move 1 of 4.")
    opponent.act(offer("draw"))
    button(page, "Decline").click()
    opponent.state_where(lambda state: state["events"][-1]["type"] == "table:declined")
    assert wire.acts[-1]["seq"] == opponent.state["seq"] - 1

    # The page hears of this offer only from the state that follows its reconnect.
    wire.deafen()
    opponent.act(offer("takeback"))
    eventually_on(page, lambda: "state" in wire.lost)
    wire.hang_up()
    button(page, "Accept").click()
    expect(page.locator("#notes")).to_contain_text("Move 1 of 3.")
    expect(stones(page)).to_have_count(1)

    opponent.state_where(lambda state: len(state["view"]["moves"]) == 3)
    opponent.act(place("b2"))
    expect(page.locator("#notes")).to_contain_text("Move 1 of 4.")
    page.keyboard.press("Escape")
    await_turn(page)
    expect(page.locator(".moves button")).to_have_text(["h8", "a1", "i8", "b2"])
    trade_moves(page, opponent, "j8")
    assert opponent.state["view"]["moves"] == ["h8", "a1", "i8", "b2", "j8"]


def test_a_list_of_moves_keeps_the_focus_in_a_room_and_on_a_study_page(site, open_page):
    match = Match(site)
    match.play("h8 a1 i8")
    page = open_page(f"/rooms/{match.room}/")
    button(page, "3. i8").focus()
    match.play("a2")
    expect(button(page, "4. a2")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("button", name="played i8")).to_be_focused()

    page.goto("/analysis/?engine=off&moves=h8+a1+i8")
    button(page, "2. a1").click()
    page.keyboard.press("ArrowLeft")
    expect(button(page, "1. h8")).to_be_focused()
    expect(page.locator("#announcements p").last).to_have_text("Move 1: Black (X), h8.")
    page.get_by_role("slider").fill("2")
    expect(stones(page)).to_have_count(2)
    button(page, "Play through").click()
    expect(stones(page)).to_have_count(3)
    expect(button(page, "Play through")).to_have_attribute("aria-pressed", "false")
    button(page, "Set up a position").click()
    cell(page, "c3").click()
    page.keyboard.press("f")
    expect(page).to_have_url(re.compile("move=3"))


def test_a_newcomer_gets_level_1_a_hint_and_a_takeback(open_page):
    page = open_page(device=PHONE)
    page.get_by_role("button", name="Play the computer").tap()
    expect(page.locator("#levels .levels button")).to_have_count(8)
    expect(button(page, "Bé Na, level 1")).to_be_focused()
    expect(button(page, "Cụ Đồ, level 8")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    await_turn(page)
    greeted = await_greeting(page)
    button(page, "Hint").tap()
    point = page.locator(".preview").get_attribute("data-point")
    assert spoken(page)[greeted:] == [f"Hint: {point}."]
    button(page, f"Confirm {point}").tap()
    expect(stones(page)).to_have_count(2)
    page.keyboard.press("u")
    expect(stones(page)).to_have_count(0)
    page.keyboard.press("h")
    expect(page.locator(".preview")).to_have_count(1)


def test_a_games_own_links_follow_each_finished_match(site, open_page):
    match = Match(site)
    page = open_page(f"/rooms/{match.room}/")
    expect(page.locator("#watching")).to_have_text("1 watching")
    links = page.locator("#afterwards a")
    for rematch in (False, True):
        if rematch:
            match.agree(0, "rematch")
        expect(links).to_have_count(0)
        ended = match.act(0, RESIGN)["match"]
        expect(links.first).to_have_attribute("href", re.compile(ended))
    for path in (page.url, f"/matches/{ended}/"):
        page.goto(path)
        expect(links.first).to_have_attribute("href", re.compile(ended))
        expect(page.locator('[property="og:image"]')).to_have_attribute(
            "content", re.compile(ended)
        )
