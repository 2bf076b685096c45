"""The lists of rooms follow the site row by row."""

import pytest
from playwright.sync_api import expect

from tests.support.clients import RESIGN, place

pytestmark = pytest.mark.sqlite_only


def test_the_home_and_watch_pages_follow_a_room_from_its_opening_to_its_end(site, open_page):
    home, watch = open_page("/"), open_page("/watch/")
    black, white = site.guest(), site.guest()
    room = black.create(first=0)
    row, board = f'button[data-room="{room}"]', f'[data-list] a[data-room="{room}"]'
    expect(home.locator(row)).to_be_visible()
    white.join(room)
    black.act(room, place("h8"))
    white.act(room, place("i9"))
    expect(home.locator(row)).to_have_count(0)
    for page in (home, watch):
        expect(page.locator(f"{board} .diagram .stone")).to_have_count(2)
    black.act(room, RESIGN)
    for page in (home, watch):
        expect(page.locator(board)).to_have_count(0)
