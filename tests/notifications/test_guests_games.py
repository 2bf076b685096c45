"""A guest who signs in to an account takes their correspondence games along."""

import pytest

from tests.support.clients import RESIGN, Visitor, place
from tests.support.clubs import Club
from tests.support.notifications import DAY, awaited
from tests.support.tournaments import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
DAYS = {"clock": {"per_move": 3 * DAY}, "private": True}


def guest_in_a_browser(site):
    browser = Visitor(site.server)
    browser.create()
    return browser.program()


def game(one, other, **terms):
    room = one.create(**DAYS | terms)
    other.join(room)
    return room


def test_running_and_waiting_games_pass_to_the_account(site):
    guest, member, rival = guest_in_a_browser(site), site.member(), site.member()
    mine, theirs = game(guest, rival, rated=True), game(rival, guest)
    waiting, watcher = guest.create(**DAYS), rival.connect(mine)
    awaited(guest, "turn"), awaited(rival, "turn")
    before = guest.look(mine)["clocks"][0]["left"]

    assert "Your 3 correspondence games" in guest.browser.sign_in(member.name).text
    assert {state["room"] for state in member.get("me/rooms/")} == {mine, theirs, waiting}
    watcher.state_where(lambda state: state["seats"][0]["name"] == member.name)
    assert member.look(mine)["clocks"][0]["left"] <= before
    assert awaited(member, "turn")[0]["url"] == f"/rooms/{mine}/"
    assert member.name in awaited(rival, "turn")[0]["text"]
    assert guest.get("me/notifications/") == []
    assert guest.act(mine, place("h8"), 403)["code"] == "not_seated"
    member.act(mine, place("h8"))
    rival.act(mine, place("a1"))
    ended = rival.act(mine, RESIGN)
    played = "SELECT user_id, points, rating_change FROM games_player WHERE match_id = '{}'"
    assert (member.id, 1, None) in site.sql(played.format(ended["match"]))


def test_no_game_passes_over_a_block_or_to_the_opponent(site):
    guest, member = guest_in_a_browser(site), site.member()
    for blocked in (guest, member):
        rival = site.member()
        game(guest, rival)
        rival.browser.relate(blocked, "block")
    own = game(guest, member)
    assert "3 correspondence games stay with" in guest.browser.sign_in(member.name).text
    assert [(state["room"], state["you"]) for state in member.get("me/rooms/")] == [(own, 1)]


def test_games_follow_the_guests_place_in_a_club_and_a_tournament(site):
    guest, member, club = guest_in_a_browser(site), site.member(), Club(site)
    club.admit(guest)
    in_club, rival = game(guest, club.leader, club=club.id), site.guest()
    events = [
        Event(site, [guest, other], system="round_robin", **DAYS) for other in (rival, member)
    ]
    for event in events:
        event.do("start")
        eventually(event.running)

    page = guest.browser.sign_in(member.name).text
    assert "Your 2 correspondence games" in page and "One correspondence game stays" in page
    member.act(in_club, place("h8"))
    events[0].people[member.id] = member
    (pairing,) = events[0].running()
    events[0].win(pairing, side=pairing["users"].index(member.id))
    events[0].until(lambda state: state["status"] == "finished")
    assert events[0].points() == {member.id: 1, rival.id: 0}
