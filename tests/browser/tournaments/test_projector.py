"""The projector in a browser without WebGL, which gets plain standings in place of the sky."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, eventually_on
from tests.support.clients import place
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only


def test_the_projector_follows_an_event_from_its_code_to_the_podium(site, open_page):
    event = Event(site, 3, system="swiss", rounds=2, pause=60, clock={"initial": 300})
    page = open_page(f"{event.url}projector/")
    expect(page.locator("#invitation .code")).to_have_text(event.state["code"])
    event.enter()
    expect(page.locator("#standings tbody tr")).to_have_count(4)

    event.do("start")
    expect(page.locator("h1")).to_have_text("Round 1 of 2")
    event.until(lambda _: len(event.running()) == 2)
    top, other = event.running()
    expect(page.locator(".duel b")).to_have_text(top["names"])
    expect(page.locator(".other span")).to_have_text(other["names"])
    expect(page.locator(".duel .time")).to_have_text([re.compile(r"5:00|4:[345]\d"), "5:00"])
    event.people[top["users"][0]].act(top["room"], place("c3"))
    expect(page.locator(".large .ink")).to_have_count(1)
    expect(page.locator(".duel .active b")).to_have_text(top["names"][1])

    entry = next(row["entry"] for row in event.state["standings"] if row["user"] == top["users"][0])
    event.do("rename", entry=entry, name="<i>An</i>")
    expect(page.locator(".duel b").first).to_have_text("<i>An</i>")
    expect(page.locator("#standings")).to_contain_text("<i>An</i>")
    assert_fits_and_passes_axe(page)

    event.do("results", pairing=top["id"], points=[1, 0])
    event.win(other)
    expect(page.locator("#awaited")).to_have_text("Next round in")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"0:[345]\d"))
    expect(page.locator("#results .points")).to_have_text(["1 – 0", "1 – 0"])

    event.do("next")
    event.play_round()
    standings = event.until(lambda state: state["status"] == "finished")["standings"]
    expect(page.locator("#podium b")).to_have_text([row["name"] for row in standings[:3]])
    expect(page.locator("#podium li").first).to_contain_text("2 pointsUnbeaten")
    expect(page.locator("#standings tbody")).to_contain_text(standings[3]["name"])
    expect(page.locator("#invitation")).to_be_hidden()
    page.set_viewport_size(PHONE["viewport"])
    assert_fits_and_passes_axe(page)
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('three.'))")


def after_a_while(page):
    page.clock.fast_forward(2000)
    return page.locator("#standings td").all_text_contents()


def test_the_standings_turn_their_pages_beside_boards_of_another_game(site, open_page):
    event = Event(site, 12, game="pig", system="swiss")
    event.do("start")
    names = [row["name"] for row in event.state["standings"]]
    page = open_page(f"{event.url}projector/", prepare=lambda page: page.clock.install())
    expect(page.locator(".large .race")).to_be_visible()
    expect(page.locator(".other .race")).to_have_count(3)
    for shown in (names[:10], names[2:], names[:10]):
        eventually_on(page, lambda shown=shown: after_a_while(page) == shown)
