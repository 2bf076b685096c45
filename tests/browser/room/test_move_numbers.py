"""Five in a row numbers its moves by the stones, on every page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import button, spoken, stones
from tests.support.clients import RESIGN, SHORT_GAME, Match

pytestmark = pytest.mark.sqlite_only


def swap2_match(site):
    """Nine stones in eleven steps."""
    match = Match(site, options={"opening": "swap2"})
    match.play("h8 a1 i8")
    match.act(match.state["to_act"][0], {"type": "extend"})
    match.play("a2 j8")
    match.act(match.state["to_act"][0], {"type": "choose", "colour": "black"})
    match.play("a3 k8 a4 l8")
    return match


def test_a_choice_of_side_takes_no_number(site, open_page):
    match = swap2_match(site)
    match_id = match.state["match"]
    page = open_page(f"/rooms/{match.room}/")
    expect(page.locator("main")).to_contain_text("on move 9")
    for point, number in [("k8", 7), ("j8", 5), ("a1", 2)]:
        page.locator(".moves").get_by_text(point).click()
        expect(page.locator("#notes")).to_contain_text(re.compile(rf"Move {number} of 9.*{point}"))
        expect(stones(page)).to_have_count(number)
        page.keyboard.press("Escape")

    page.goto(f"/matches/{match_id}/?move=7")
    expect(page.locator("#notes")).to_contain_text(re.compile("After move 5 of 9.*takes Black"))
    numbers = ["0", "1", "2", "3", "", "4", "5", "", "6", "7", "8", "9"]
    expect(page.locator("#outline small")).to_have_text(numbers)
    button(page, "One move on").click()
    expect(stones(page)).to_have_count(6)
    assert re.fullmatch(r"Move 6 of 9\. .* played a3\.", spoken(page)[-1])

    steps = site.stranger().get(f"matches/{match_id}/steps/?from=7")
    assert [(step["move"], step["number"]) for step in steps[:2]] == [(7, 5), (8, 6)]
    page.goto(f"/matches/{match_id}/review/")
    expect(button(page, "6. a3")).to_have_text("a3")


def test_a_game_from_a_position_counts_on_from_its_stones(site, open_page):
    match = Match(site, options={"start": SHORT_GAME.split()[:4]})
    match.play("j8 o1 o2")
    match.agree(1, "takeback")
    match.play("a3 k8")
    page = open_page(f"/rooms/{match.room}/")
    expect(page.locator(".moves [data-back]")).to_have_text(["a2", "j8", "a3", "k8"])
    page.locator(".moves").get_by_text("a2").click()
    expect(page.locator("#notes")).to_contain_text("After move 4 of 7. The game begins.")
    page.keyboard.press("n")
    expect(page.locator("#notes")).to_contain_text(re.compile("Move 5 of 7.*played j8"))
    match.act(0, RESIGN)
    page.goto(f"/matches/{match.state['match']}/")
    expect(page.locator("#outline small")).to_have_text(["", "5", "6", "7"])


def test_the_language_button_keeps_a_replays_move(site, open_page):
    page = open_page(f"/matches/{Match(site).play(SHORT_GAME)['match']}/")
    page.get_by_role("button", name="played a2").click()
    expect(stones(page)).to_have_count(4)
    page.locator(".language button").click()
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    expect(page).to_have_url(re.compile(r"\?move=4$"))
    expect(stones(page)).to_have_count(4)
