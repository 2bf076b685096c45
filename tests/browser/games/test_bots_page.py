import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, button, room_of, visit_as
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


def test_an_account_becomes_a_bot_and_a_stranger_on_a_phone_challenges_it(site, open_page):
    bot, stranger = site.member(), open_page("/bots/", PHONE)
    owner = visit_as(open_page("/healthz"), bot, "/bots/")
    owner.get_by_label("cannot be undone").check()
    button(owner, "Make this account a bot").click()
    expect(owner.locator(".messages")).to_contain_text(f"{bot.name} (BOT)")
    owner.close()
    bot.lobby()
    offer = stranger.locator("#online-bots .row", has_text=bot.name).get_by_role("button")
    expect(offer).to_have_attribute("data-plays", "{}")

    # The row's text stays the same, and the open page must still hear of it.
    bot.post("me/bot/", {"plays": {"caro": {"rule": ["standard"], "size": [20]}}})
    expect(offer).not_to_have_attribute("data-plays", "{}")
    offer.tap()
    assert_fits_and_passes_axe(stranger)
    expect(stranger.locator('label:has([name="game"]):visible')).to_have_count(1)
    stranger.locator("#challenge").get_by_role("button", name="Challenge").tap()
    (challenge,) = eventually(lambda: bot.get("challenges/"))
    assert (challenge["options"]["rule"], challenge["options"]["size"]) == ("standard", 20)
    room = bot.post(f"challenges/{challenge['id']}/answer/", {"accept": True})["room"]
    assert room_of(stranger) == room
    expect(stranger.locator("#others")).to_contain_text(f"{bot.name} (BOT)")
