"""Two on this device, and its rules."""

import json
from random import Random
from typing import get_args

import pytest
from playwright.sync_api import expect

from games.rules import Illegal
from games.rules.caro.board import PASS, grid_of, point_name
from games.rules.caro.winning import Rule
from games.rules.codec import to_data
from tests.support.browsing.accessibility import BOTH_LOOKS, assert_fits_and_passes_axe
from tests.support.browsing.one_device import click_points, scores, start
from tests.support.browsing.pages import button, cell, spoken, stones, stop_the_clock
from tests.support.games.positions import after, put

pytestmark = pytest.mark.sqlite_only

#: For each game, what the page's rules make of each move that is tried.
REPLAY = """async (games) => {
  const beside = document.querySelector("[src$='device/page.js']").src;
  const { Position } = await import(new URL("rules.js", beside));
  return JSON.stringify(JSON.parse(games).map(([rule, size, tries]) => {
    const position = new Position(rule, size);
    return tries.map((move) => {
      if (!position.allows(move)) return "refused";
      position.play(move);
      const { line, ending } = position;
      return [line, ending, ending ? {} : position.fouls()];
    });
  }));
}"""


def judged(rule, size, tries):
    state, verdicts = after(rule, "", size), []
    for move in tries:
        if state.ending:
            break
        try:
            state = put(state, move)
        except Illegal:
            verdicts.append("refused")
            continue
        line = state.line if state.line_move == len(state.moves) else None
        verdicts.append([line, state.ending, {} if state.ending else state.fouls])
    return to_data(verdicts) + ["refused"] * (len(tries) - len(verdicts))


def crowded_game(random, rule):
    """Each side keeps mostly to its own rows of a patch, so that long lines form."""
    size, span = random.choice((15, 19, 20, 30)), random.randint(6, 9)
    left, bottom = (random.choice((0, size - span, random.randint(0, size - span))) for _ in "xy")
    patch = [(x, y) for x in range(span) for y in range(span)]
    random.shuffle(patch)
    a, b = random.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
    leaning = {(x, y): (a * x + b * y) % 2 ^ (random.random() < 0.25) for x, y in patch}
    if rule == "renju" and random.random() < 0.7:
        leaning = {spot: random.random() < 0.5 for spot in patch}
    sides = [[spot for spot in patch if leaning[spot] == side] for side in (0, 1)]
    tries = [point_name(left + x, bottom + y) for pair in zip(*sides) for x, y in pair]  # noqa: B905
    for odd in (PASS, PASS, PASS, "ad30", "a31", tries[0]):
        tries.insert(random.randrange(len(tries)), odd)
    return rule, size, tries


def full_board():
    names = [(point_name(x, y), (x // 2 + y) % 2) for y in range(15) for x in range(15)]
    black, white = ([name for name, side in names if side == wanted] for wanted in (0, 1))
    tries = [*(move for pair in zip(black, white, strict=False) for move in pair), black[-1]]
    assert len(set(tries)) == len(grid_of(15).points)
    return "freestyle", 15, tries


def test_the_pages_rules_agree_with_the_sites(open_page):
    random = Random(20)
    games = [crowded_game(random, rule) for rule in (*get_args(Rule), "renju") for _ in range(40)]
    games.append(full_board())
    in_the_page = json.loads(open_page("/one-device/").evaluate(REPLAY, json.dumps(games)))
    met = set()
    for game, verdicts in zip(games, in_the_page, strict=True):
        assert verdicts == judged(*game), game
        for line, ending, fouls in (verdict for verdict in verdicts if verdict != "refused"):
            met |= {*fouls.values(), line and (game[0], line["verdict"]), ending}
    assert met >= {
        *("overline", "double_four", "double_three", "passes", "no_moves"),
        *((rule, "five") for rule in get_args(Rule)),
        *((rule, "overline") for rule in ("standard", "caro-exact")),
        *((rule, "blocked") for rule in ("caro", "caro-exact")),
    }


def test_a_series_keeps_its_score_through_undo_reloads_and_a_review(open_page):
    page = open_page()
    page.get_by_role("link", name="Two on this device").click()
    start(page, "B52 <b>", "Bình", "Blocked ends", "30×30")
    click_points(page, "z30 y30 aa30 a1 ab30 a2 ac30 a3 ad30")
    expect(page.locator("#result")).to_contain_text("B52 <b> wins")
    expect(scores(page)).to_have_text(["1", "0"])
    button(page, "Undo").click()
    expect(scores(page)).to_have_text(["0", "0"])
    assert spoken(page)[-2:] == ["Taken back.", "B52 <b> to move."]
    page.reload()
    expect(stones(page)).to_have_count(8)
    click_points(page, "ad30")
    button(page, "Review").click()
    page.wait_for_url("**/imports/*/")
    review = page.url
    expect(page.locator("main")).to_contain_text("B52 <b> wins")
    expect(page.locator("main")).to_contain_text("z30–ad30")

    page.go_back()
    button(page, "Review").click()
    page.wait_for_url(review)
    page.go_back()
    button(page, "Next game").click()
    expect(page.locator(".player.active")).to_contain_text("Bình")
    click_points(page, "h8")
    button(page, "Draw").click()
    expect(scores(page)).to_have_text(["1½", "½"])

    other_tab = page.context.new_page()
    other_tab.goto("/one-device/")
    button(other_tab, "Clear the score").click()
    expect(scores(page)).to_have_text(["0", "0"])


def test_the_clock_runs_pauses_and_is_given_back(open_page):
    page = open_page("/one-device/", prepare=lambda page: page.clock.install())
    start(page, "An", "Bình", "3+2")
    stop_the_clock(page)
    clocks = page.locator(".clock")
    page.clock.fast_forward(50_000)
    click_points(page, "h8")
    page.clock.fast_forward(60_000)
    expect(clocks).to_have_text(["3:02", "2:00"])
    button(page, "Pause").press("Enter")
    page.clock.fast_forward(500_000)
    cell(page, "a1").press("Enter")
    button(page, "Resume the game").press("Enter")
    page.reload()
    expect(clocks).to_have_text(["3:02", "2:00"])
    expect(stones(page)).to_have_count(1)
    page.clock.fast_forward(121_000)
    expect(page.locator("#result")).to_contain_text("Bình ran out of time")
    button(page, "Undo").press("Enter")
    expect(clocks).to_have_text(["3:02", "3:00"])


def test_renju_forbids_and_passes(open_page):
    page = open_page("/one-device/")
    start(page, "An", "Bình", "Renju")
    expect(button(page, "Pass")).to_be_disabled()
    click_points(page, "f8 a1 g8 a3 h9 a5 h10 a7")
    cell(page, "h8").click()
    expect(page.locator("#notes")).to_contain_text("two open threes")
    for _ in range(2):
        button(page, "Pass").press("Enter")
    expect(page.locator("#result")).to_contain_text("Both players passed")


@pytest.mark.parametrize("damage", [('"h8"', '"z99"'), ('"size":15', '"size":9999'), ("}", "")])
def test_a_damaged_save_leads_to_the_form(open_page, damage):
    page = open_page("/one-device/")
    start(page, "An", "Bình")
    click_points(page, "h8")
    page.evaluate(
        "(d) => localStorage['one-device'] = localStorage['one-device'].replace(...d)", damage
    )
    page.reload()
    expect(button(page, "Start")).to_be_visible()


@BOTH_LOOKS
def test_it_fits_and_passes_axe(open_page, device, scheme, locale):
    page = open_page(f"/offline/{locale[:2]}/", device, color_scheme=scheme, locale=locale)
    assert_fits_and_passes_axe(page)
    page.locator(".btn.primary").click()
    page.locator("#first-name").fill("W" * 30)
    assert_fits_and_passes_axe(page)
    page.keyboard.press("Enter")
    for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"]:
        cell(page, point).press("Enter")
    expect(page.locator("#result")).to_be_in_viewport()
    assert_fits_and_passes_axe(page)
