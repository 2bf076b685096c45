"""What a reader can do from another player's profile."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import button
from tests.support.lobby import befriend, signed_in_as

pytestmark = pytest.mark.sqlite_only


def test_a_friends_profile_leads_to_a_challenge(site, open_page):
    me, friend = site.member(), site.member()
    befriend(me, friend)
    page = open_page(f"/players/{friend.id}/", prepare=signed_in_as(me))
    page.get_by_role("link", name="Challenge").click()
    expect(page.locator("#challenge h2")).to_have_text(f"Challenge {friend.name}")
    assert page.url.endswith("/friends/")
    button(page.locator("#challenge"), "Challenge").click()
    expect(page.locator("#challenges .toast")).to_contain_text("waits under My games")
