"""What must be read or answered is in sight on a short phone, and on one that lies on its side."""

import pytest
from playwright.sync_api import expect

from games.rules.three_rings.world.board import named
from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import (
    PHONE,
    SHORT_PHONE,
    SIDEWAYS_PHONE,
    TALL_PHONE,
    assert_in_sight,
    await_turn,
    button,
    cell,
    lose_to_the_computer,
    seat_against_program,
    trade_moves,
    visit_as,
)
from tests.support.clients import RESIGN, Match, offer
from tests.support.games.fleets import ROWS, deploy
from tests.support.games.rings import edit_stored_state

pytestmark = pytest.mark.sqlite_only

BOARDS = {
    "caro": ".board",
    "battleship": ".seas",
    "pig": ".pig",
    "three-rings": ".plan",
    "four-in-a-row": ".grids",
}


def assert_beside(page, board):
    for part in (board, ".dock"):
        assert_in_sight(page.locator(part))
    shown, dock = page.locator(board).bounding_box(), page.locator(".dock").bounding_box()
    assert shown["height"] >= 0.9 * page.viewport_size["height"]
    assert shown["x"] + shown["width"] <= dock["x"]


def test_a_refusal_an_offer_and_the_result_show_with_the_whole_board(site, open_page):
    settings = {"options": {"rule": "renju"}}
    page, rival = seat_against_program(site, open_page, settings=settings)
    trade_moves(page, rival, "g8 a1 h8 a3 i9 a5 i10 a7")
    page.set_viewport_size(SHORT_PHONE["viewport"])
    await_turn(page)
    cell(page, "i8").click()
    assert_in_sight(page.locator(".note", has_text="may not play i8"))
    assert_in_sight(page.locator(".board"))
    trade_moves(page, rival, "o15 o1")
    rival.act(offer("draw"))
    for part in (".note.asks", ".board"):
        assert_in_sight(page.locator(part))
    rival.act(RESIGN)
    for part in ("#result", ".board"):
        assert_in_sight(page.locator(part))


def test_a_result_with_a_button_leaves_the_final_position_in_sight(site, open_page):
    player = site.member()
    room = player.create(bots=["hard"], first=0)
    page = visit_as(open_page("/healthz", SHORT_PHONE), player, f"/rooms/{room}/")
    lose_to_the_computer(page, lambda point: cell(page, point).click())
    for part in ("#result .btn", "#result", ".board"):
        assert_in_sight(page.locator(part))
    page.locator("#announcement").evaluate(
        "(banner) => Object.assign(banner, {hidden: false, textContent: 'Club night is on Friday'})"
    )
    page.evaluate("scrollTo(0, 0)")
    for part in ("#result", ".board"):
        assert_in_sight(page.locator(part))


@pytest.mark.parametrize("seconds", [900, 5400])
def test_whose_turn_it_is_fits_beside_a_long_clock(site, open_page, seconds):
    settings = {"clock": {"initial": seconds}}
    page, _ = seat_against_program(site, open_page, settings=settings, device=PHONE)
    assert page.locator(".status.turn").evaluate("(pill) => pill.scrollWidth <= pill.clientWidth")


def test_the_ways_to_play_are_in_sight_on_a_phone_held_sideways(open_page):
    assert_in_sight(open_page("/", SIDEWAYS_PHONE).locator(".actions"))


@pytest.mark.parametrize("device", [TALL_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
def test_the_answer_to_a_tool_shows_beside_the_tools(site, open_page, device):
    page, rival = seat_against_program(site, open_page, device=device)
    trade_moves(page, rival, "h8 i9")
    page.get_by_role("link", name="Moves, takeback, draw, resign").tap()
    assert_in_sight(button(page, "Draw"))
    button(page, "Draw").tap()
    assert_in_sight(page.locator(".note", has_text="Waiting for an answer"))
    (asked,) = rival.state_where(lambda state: state["offers"])["offers"]
    rival.act({"type": "decline_offer", "offer": asked["id"]})
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert_in_sight(page.locator(".note", has_text="declined"))


@pytest.mark.parametrize("game", BOARDS)
def test_each_game_shows_its_board_and_an_offer_either_way_up(site, open_page, game):
    settings = {"game": game, "clock": {"per_move": 600}}
    page, rival = seat_against_program(site, open_page, settings=settings, device=SIDEWAYS_PHONE)
    if game == "battleship":
        rival.act(deploy(ROWS))
        button(page, "Ready").tap()
        rival.state_where(lambda state: state["view"]["phase"] == "fire")
    rival.act(offer("draw"))
    assert_in_sight(page.locator(".note.asks"))
    assert_beside(page, BOARDS[game])
    assert_fits_and_passes_axe(page)
    page.set_viewport_size(SHORT_PHONE["viewport"])
    assert_in_sight(page.locator(".note.asks"))
    assert_in_sight(page.locator(".sea:first-child" if game == "battleship" else BOARDS[game]))


def test_the_plain_board_a_replay_and_the_analysis_board_lie_sideways_too(site, open_page):
    match = Match(site)
    match.play("h8 i9")
    page = open_page(f"/rooms/{match.room}/?plain", SIDEWAYS_PHONE)
    assert page.locator(".plain").bounding_box()["y"] == 0
    assert_in_sight(page.locator("#mine .player"))
    match.act(0, RESIGN)
    for path in (f"/matches/{match.state['match']}/", "/analysis/?moves=h8+i9"):
        page.goto(path)
        for part in (".board", ".stepper"):
            assert_in_sight(page.locator(part))


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
def test_a_trade_names_its_interest_and_leaves_the_board_in_sight(site, open_page, device):
    settings = {"game": "three-rings", "options": {"length": "full"}}
    page, rival = seat_against_program(site, open_page, settings=settings, device=device)
    deed = named("Gong Street")

    def edit(state):
        state["owners"][deed], state["mortgaged"] = 0, [deed]

    edit_stored_state(site, rival.state["room"], edit)
    terms = {"to": 1, "give": {"deeds": [deed]}, "take": {"cash": 100}}
    rival.act({"type": "propose", "terms": terms})
    interest = "You would also pay the bank 15 in mortgage interest."
    expect(page.locator(".offer")).to_contain_text(interest)
    for part in (".offer", ".plan", ".asked"):
        assert_in_sight(page.locator(part))
    button(page, "Counter").tap()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(interest)
