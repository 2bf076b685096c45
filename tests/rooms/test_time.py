"""Deadlines and presence are stored, swept and told. tests/referee has the cases themselves."""

import time

import pytest

from tests.support.clients import RESIGN, Match, Visitor, place
from tests.support.waiting import eventually

BEFORE_THE_WIN = "h8 a1 i8 a2 j8 a3 k8 a4"


def result_of(site, room):
    """Read from the database, since no request must be needed to end a game."""
    rows = site.sql(f"SELECT reason FROM games_match WHERE room_id = '{room}'")
    return rows[0][0]


def is_listed(site, room):
    return room in [state["room"] for state in site.stranger().get("rooms/")["results"]]


def test_time_runs_out_with_no_browser_open(site):
    match = Match(site, clock={"per_move": 10})
    match.play("h8 i9")
    site.close_sockets()
    site.advance(11)
    assert eventually(lambda: result_of(site, match.room)) == "timeout"


def test_a_claim_of_lag_is_stored_with_its_move(site):
    match = Match(site, clock={"initial": 3000, "increment": 0})
    site.advance(1)
    seq = match.act(0, place("h8"), thought=0)["seq"]
    query = f"SELECT lag_credit FROM games_move WHERE room_id = '{match.room}' AND seq = {seq}"
    assert site.sql(query) == [(400,)]


def test_a_move_that_comes_too_late_is_refused_and_ends_the_match(site):
    match = Match(site, clock={"per_move": 100})
    match.play(BEFORE_THE_WIN)
    site.advance(100)
    match[0].send_act(place("l8"))
    assert match[0].until("error")["code"] == "not_playing"
    assert match[0].finished()["result"] == {"winners": [1], "reason": "timeout"}


def test_a_player_who_returns_plays_on_and_one_who_stays_away_forfeits(site):
    match = Match(site, clock={"per_move": 600})
    match.play("h8 i9")
    assert 20 < match.leave(0)["seats"][0]["forfeits_in"] <= 30
    match.sockets[0] = match.people[0].connect(match.room, "?presence=on")
    match[1].until(lambda frame: frame["type"] == "presence" and not frame["seats"][0]["away"])
    site.advance(200)
    site.sweep()
    assert match.play("j10")["status"] == "playing"
    match.leave(1)
    site.advance(30)
    assert match[0].finished()["result"] == {"winners": [0], "reason": "away"}


def test_an_untimed_game_expires_with_no_browser_open(site):
    room = Match(site).room
    site.close_sockets()
    site.advance(30 * 24 * 3600 + 1)
    assert eventually(lambda: result_of(site, room)) == "expired"


def test_a_win_a_resignation_and_a_flag_give_one_result(site):
    match = Match(site, clock={"per_move": 100})
    match.play(BEFORE_THE_WIN)
    site.advance(99.99)
    match[0].send_act(place("l8"))
    match[1].send_act(RESIGN)
    site.advance(1)
    site.sweep()
    assert match[0].sync()["result"] == match[1].sync()["result"]
    assert (match.state["seq"], sum(seat["score"] for seat in match.state["seats"])) == (11, 1)


def test_closing_one_of_two_tabs_is_not_leaving(site):
    match = Match(site, clock={"per_move": 600})
    match.people[0].connect(match.room).close()
    # Presence is recorded a room at a time, so this spectator proves that the closing was.
    site.stranger().connect(match.room)
    match[0].until(lambda frame: frame.get("watching") == 1)
    site.advance(200)
    site.sweep()
    state = match[0].sync()
    assert (state["status"], state["you"], state["seats"][0]["away"]) == ("playing", 0, False)


def test_nobody_takes_two_seats(site):
    host = site.guest()
    room = host.create()
    state = host.join(room, seat=1)
    assert (state["status"], state["you"]) == ("waiting", 0)


def test_a_player_who_uses_http_is_never_away(site):
    match = Match(site, clock={"per_move": 600})
    match.leave(0)
    match.people[0].act(match.room, place("h8"))
    site.advance(200)
    site.sweep()
    assert match[1].sync()["status"] == "playing"


@pytest.mark.parametrize("page_loaded", [True, False])
def test_a_ghost_room_is_unlisted_and_cannot_be_joined(site, page_loaded):
    host = Visitor(site.server)
    room = host.create(audience="public")
    assert is_listed(site, room)
    if page_loaded:
        socket = host.connect(room)
        eventually(lambda: not site.stranger().look(room)["seats"][0]["away"])
        socket.close()
        eventually(lambda: site.stranger().look(room)["seats"][0]["away"])
    site.advance(11)
    assert not is_listed(site, room)
    assert "host has left" in site.guest().post(f"rooms/{room}/join/", status=409)["message"]
    host.connect(room)
    assert eventually(lambda: is_listed(site, room))


def test_an_invitation_waits_for_a_host_who_is_busy_sending_it(site):
    room = Visitor(site.server).create()
    site.advance(600)
    assert site.guest().join(room)["status"] == "playing"


@pytest.mark.slow
def test_idle_sockets_stay_open(site):
    match = Match(site)
    site.advance(30)
    # Real time too: redis-py's read timeout, which closed idle sockets elsewhere, is 5 s.
    time.sleep(6)
    assert match.play("h8")["view"]["moves"] == ["h8"]


def test_a_socket_that_was_watching_counts_once_its_user_sits_down(site):
    late, room = site.guest(), site.guest().create(clock={"per_move": 600})
    late.connect(room)
    eventually(lambda: late.look(room)["watching"] == 1)
    late.join(room)
    eventually(lambda: late.look(room)["watching"] == 0)
    assert site.sql(f"SELECT left_at FROM games_presence WHERE user_id = {late.id}") == [(None,)]
