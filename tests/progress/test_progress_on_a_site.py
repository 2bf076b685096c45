"""The wiring: a job gives the tick, sign-up keeps it, and the analysis board reports its help."""

import pytest

from tests.support.clients import Visitor, place
from tests.support.ladder import beat_the_computer
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_a_guest_keeps_the_tick_the_streak_and_the_points_on_signing_up(site):
    browser = Visitor(site.server)
    browser.submit("/me/guest/")
    beat_the_computer(browser.program())
    eventually(lambda: "1 of 8 beaten" in browser.get(f"/players/{browser.id}/").text)
    earned = browser.get("/me/data/").json()["progress"]
    assert all(earned.values())
    assert browser.sign_up().get("/me/data/").json()["progress"] == earned


def test_analysis_is_noted_only_when_the_player_asks(site):
    person, opening = site.guest(), ["h8", "i9", "j8", "i8", "i7", "g9"]
    room = person.create(bots=["1"], options={"start": opening})
    match = person.act(room, place("a1"))["match"]
    for asker, seats in ((site.guest(), []), (person, [(0,)])):
        # An engine that is starting or busy answers with no lines, which is no help.
        eventually(lambda asker=asker: asker.post("analysis/", {"moves": opening})["lines"], 120)
        assert (
            site.sql(f"SELECT seat FROM games_player WHERE aided AND match_id = '{match}'") == seats
        )
