"""What is announced as a tournament's game opens, and as its players come."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing.listener import Listener, record_announcements
from tests.support.browsing.pages import visit_as
from tests.support.tournaments import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.sqlite_only


def test_a_game_to_come_is_not_running_and_a_first_arrival_is_no_return(site, open_page):
    player, opponent = site.member(), site.guest()
    event = Event(site, [player, opponent], clock={"per_move": 60})
    event.do("start")
    (pairing,) = eventually(event.running)
    # So the page hears of the game as it does when the reminder outruns the call.
    eventually(lambda: site.sql(f"SELECT 1 FROM lobby_roomcall WHERE user_id = {player.id}"))
    site.sql(f"DELETE FROM lobby_roomcall WHERE user_id = {player.id}")
    page = visit_as(open_page(prepare=record_announcements), player, "/rules/")
    expect(page.locator("#reminders")).to_contain_text(f"You will play {opponent.name}.")
    assert not any("is running" in sentence for sentence in Listener(page).heard)

    page.goto(f"/rooms/{pairing['room']}/")
    ear = Listener(page)
    ear.hear(rf"{opponent.name} has \d+ seconds to come\.")
    socket = opponent.connect(pairing["room"])
    ear.hear(f"{opponent.name} is here")
    expect(page.locator(".status.away")).to_have_count(0)
    assert f"{opponent.name} is back." not in ear.heard

    socket.close()
    ear.hear(f"{opponent.name} is away")
    opponent.connect(pairing["room"])
    ear.hear(f"{opponent.name} is back")
