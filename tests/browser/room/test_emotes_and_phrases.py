import pytest
from playwright.sync_api import expect

from tests.support.browsing.accessibility import assert_fits_and_passes_axe
from tests.support.browsing.pages import PHONE, assert_in_sight, button
from tests.support.lobby import chatting, emote, say
from tests.support.owner import configure

pytestmark = pytest.mark.sqlite_only


def test_an_emote_shows_in_its_senders_seat_until_it_is_muted(site, open_page):
    rival = site.guest()
    room = rival.create()
    page = open_page(f"/rooms/{room}/", PHONE)
    page.locator("#dock .primary").click()
    button(page, "Emotes").tap()
    assert_in_sight(button(page, "Thanks"))
    assert_fits_and_passes_axe(page)
    socket = chatting(rival, room)
    button(page, "Nice!").tap()
    assert socket.until("emote")["emote"] == "nice"
    expect(page.locator("#announcements")).to_contain_text(": Nice!")
    socket.ask(emote("wow", room))
    expect(page.locator("#others .said")).to_have_text("Wow")

    button(page, "Emotes").tap()
    button(page, "Mute the others’ emotes").tap()
    expect(button(page, "Show the others’ emotes")).to_be_visible()
    socket.ask(emote("oops", room))
    socket.ask(say("after it", room))
    expect(page.locator("#announcements")).to_contain_text("after it")
    expect(page.locator("#announcements")).not_to_contain_text("Oops")


def test_an_open_chat_swaps_its_input_for_phrases_and_back(own_site, open_page):
    page = open_page("/chat/", server=own_site.server)
    page.get_by_label("Message", exact=True).fill("typed freely")
    page.keyboard.press("Enter")
    expect(page.locator(".lines")).to_contain_text("typed freely")
    configure(own_site, speech="phrases")
    button(page, "Who wants to play?").click()
    expect(page.locator(".lines")).to_contain_text("Who wants to play?")
    expect(page.locator(".lines")).not_to_contain_text("typed freely")
    expect(page.get_by_label("Message", exact=True)).to_be_hidden()
    assert_fits_and_passes_axe(page)
    configure(own_site, speech="nothing")
    expect(page.locator("#chat")).to_contain_text("Chat is turned off here.")
    configure(own_site, speech="free")
    expect(page.get_by_label("Message", exact=True)).to_be_visible()
