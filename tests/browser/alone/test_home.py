"""The home page's panels, and finding an opponent on a small site."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, await_turn, button, room_of, spoken
from tests.support.clients import SHORT_GAME, Match
from tests.support.lobby import online, seek, signed_in_as
from tests.support.tournaments import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def site(own_site):
    """The home page shows what every other test has left on the shared one."""
    return own_site


def shelf(page):
    return page.locator(".shelf > :visible h2")


def test_panels_come_and_go_with_what_they_have_to_show(site, open_page):
    member = site.member()
    page = open_page(prepare=signed_in_as(member))
    expect(shelf(page)).to_have_text(["More to do"])
    assert not re.search(r"\b0\b", page.locator("main").inner_text())
    expect(page.get_by_role("link", name="Hold a tournament")).to_be_in_viewport(ratio=1)

    winner = site.guest("<b>Lan")
    Match(site, [winner, site.guest()]).play(SHORT_GAME)
    Match(site, private=True).play(SHORT_GAME)
    Event(site, name="Secret cup")
    Event(site, [winner, site.guest(), site.guest()], site.member(), name="Open cup", private=False)
    Match(site, [member, site.guest()], private=True)
    page.reload()
    expect(shelf(page)).to_have_text(["Your turn", "Recent games"])
    expect(page.locator("#recent a")).to_contain_text(["<b>Lan wins"])
    expect(page.locator("#next-tournament h3")).to_have_text("Open cup")
    expect(page.locator("#next-tournament")).to_contain_text("<b>Lan and 2 others are in")

    searcher = online(site.guest())
    searcher.ask(seek("3+2", "5+3"))
    expect(shelf(page)).to_have_text(["Your turn", "Looking for a game"])
    expect(page.locator("#looking .time")).to_have_text(["3 + 2"])
    assert_fits_and_passes_axe(page)
    searcher.close()
    expect(shelf(page)).to_have_text(["Your turn", "Recent games"])


def test_a_visitor_joins_someone_who_plays_the_computer_meanwhile(site, open_page):
    searcher = open_page(device=PHONE)
    searcher.get_by_role("button", name="Quick match").tap()
    eventually(lambda: site.sql("SELECT 1 FROM lobby_seek"))
    searcher.locator("#search").get_by_role("button", name="Play the computer").tap()
    searcher.locator("#levels [name=opponent]").first.tap()
    warm_up = room_of(searcher)
    await_turn(searcher)
    expect(searcher.locator("#toasts")).to_contain_text("Looking for an opponent")

    visitor = open_page(device=PHONE)
    row = visitor.locator("#looking").get_by_role("button", name="warming up")
    expect(row).to_be_in_viewport(ratio=1)
    row.tap()
    expect(visitor.locator("#toasts")).to_contain_text("have 30 seconds to answer")
    expect(button(searcher, "Play now")).to_be_in_viewport(ratio=1)
    assert any("has come to play you." in sentence for sentence in spoken(searcher))
    assert room_of(searcher) == warm_up

    button(searcher, "Play now").tap()
    searcher.wait_for_url(f"**/rooms/{room_of(visitor)}/")


def test_someone_who_solves_puzzles_meanwhile_is_asked_and_never_taken_away(site, open_page):
    page, other = open_page(), online(site.guest())
    page.get_by_role("button", name="Quick match").click()
    button(page, "Solve puzzles").click()
    page.wait_for_url("**/puzzles/**")
    page.reload()
    expect(page.locator("#toasts")).to_contain_text("Looking for an opponent")
    other.ask(seek("5+3"))
    expect(button(page, "Play now")).to_be_visible()
    site.advance(31)
    expect(page.locator("#toasts")).to_contain_text("so your search has ended")
    assert "/puzzles/" in page.url
    assert not site.sql("SELECT 1 FROM games_room")
