"""A class's tournaments, as its pupils' phones and its projector show them."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import PHONE, visit_as
from tests.support.clubs import unique
from tests.support.tournaments import Event

pytestmark = pytest.mark.sqlite_only


def test_a_tournament_of_days_asks_nobody_to_keep_a_page_open(site, open_page):
    player = site.member()
    event = Event(site, [player], clock={"per_move": 3 * 24 * 3600})
    page = visit_as(open_page(device=PHONE), player, event.url)
    expect(page.locator("#yours")).to_contain_text("You are in")
    expect(page.get_by_text("You are notified when it is your turn.")).to_be_visible()
    expect(page.get_by_text("Keep a page of this site open")).to_be_hidden()
    expect(page.locator("#yours")).not_to_contain_text("Keep this page open")


def test_the_projector_gives_no_step_to_those_who_scored_nothing(site, open_page):
    event = Event(site, 4, system="swiss", rounds=1)
    winners = [row["name"] for row in event.play_to_the_end()["standings"] if row["points"]]
    page = open_page(f"{event.url}projector/")
    expect(page.locator("#podium b")).to_have_text(winners)
    expect(page.locator("#standings tbody tr")).to_have_count(2)


def test_long_names_stay_in_their_columns_of_a_bracket_on_a_phone(site, open_page):
    players = [site.guest(unique("Nguyễn Thị Phương Thảo")) for _ in range(4)]
    event = Event(site, players, system="knockout")
    event.do("start")
    page = open_page(event.url, device=PHONE)
    semi_final, final = (page.locator(".stage-column").nth(n).locator(".match") for n in (0, 1))
    expect(semi_final.first).to_contain_text(players[0].name)
    left, right = semi_final.first.bounding_box(), final.bounding_box()
    assert left["x"] + left["width"] <= right["x"]
