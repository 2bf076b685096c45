import time

import pytest

from tests.support.clients import RESIGN, Match, Visitor, place
from tests.support.waiting import eventually

DAY = 24 * 3600
BEFORE_THE_WIN = "h8 a1 i8 a2 j8 a3 k8 a4"


def let_the_sweeper_look():
    time.sleep(0.8)


def result_of(site, room):
    """Read from the database, since no request must be needed to end a game."""
    rows = site.sql(f"SELECT reason FROM games_match WHERE room_id = '{room}'")
    return rows[0][0]


def is_listed(site, room):
    return room in [state["room"] for state in site.stranger().get("rooms/")["results"]]


def test_a_clock_is_charged_and_gains_its_increment(site):
    match = Match(site, clock={"initial": 300, "increment": 20})
    site.advance(100)
    mine, theirs = match.play("h8")["clocks"]
    assert (mine["running"], theirs["running"]) == (False, True)
    assert 210 < mine["left"] <= 220
    assert 290 < theirs["left"] <= 300


def test_a_per_move_clock_starts_afresh_each_move(site):
    match = Match(site, clock={"per_move": 100})
    for at in ("h8", "i9", "j10"):
        site.advance(80)
        assert match.play(at)["status"] == "playing"
    site.advance(101)
    assert match[0].finished()["result"] == {"winners": [0], "reason": "timeout"}


def test_a_claim_of_lag_earns_a_bounded_credit(site):
    match = Match(site, clock={"initial": 3000, "increment": 0})
    for index in range(60):
        site.advance(1)
        match.act(index % 2, place(f"{'acegikmo'[index % 8]}{index // 8 * 2 + 1}"), thought=0)
    rows = site.sql(
        f"SELECT lag_credit FROM games_move WHERE room_id = '{match.room}' AND seat = 0"
    )
    credits = [credit for (credit,) in rows]
    assert (max(credits), sum(credits)) == (400, 10_000)


def test_a_win_just_before_the_deadline_stands(site):
    match = Match(site, clock={"per_move": 100})
    match.play(BEFORE_THE_WIN)
    site.advance(97)
    assert match.play("l8")["result"] == {"winners": [0], "reason": "five"}


def test_a_win_just_after_the_deadline_is_a_loss_on_time(site):
    match = Match(site, clock={"per_move": 100})
    match.play(BEFORE_THE_WIN)
    site.advance(100)
    match[0].send_act(place("l8"))
    assert match[0].until("error")["code"] == "not_playing"
    state = match[0].finished()
    assert state["result"] == {"winners": [1], "reason": "timeout"}
    assert "l8" not in state["view"]["moves"]


def test_time_runs_out_with_no_browser_open(site):
    match = Match(site, clock={"per_move": 10})
    match.play("h8 i9")
    site.close_sockets()
    site.advance(11)
    assert eventually(lambda: result_of(site, match.room)) == "timeout"


def test_a_win_a_resignation_and_a_flag_give_one_result(site):
    match = Match(site, clock={"per_move": 100})
    match.play(BEFORE_THE_WIN)
    site.advance(99.99)
    match[0].send_act(place("l8"))
    match[1].send_act(RESIGN)
    site.advance(1)
    let_the_sweeper_look()
    assert match[0].sync()["result"] == match[1].sync()["result"]
    assert (match.state["seq"], sum(seat["score"] for seat in match.state["seats"])) == (11, 1)


def test_a_player_returns_within_the_window(site):
    match = Match(site, clock={"initial": 1500, "increment": 0})
    match.play("h8 i9")
    assert 110 < match.leave(0)["seats"][0]["forfeits_in"] <= 120
    site.advance(40)
    let_the_sweeper_look()
    assert 65 < match[1].sync()["seats"][0]["forfeits_in"] <= 80
    match.sockets[0] = match.people[0].connect(match.room)
    match[1].until(lambda frame: frame["type"] == "presence" and not frame["seats"][0]["away"])
    site.advance(200)
    let_the_sweeper_look()
    assert match.play("j10")["status"] == "playing"


@pytest.mark.parametrize(
    ("clock", "window"),
    [
        ({"per_move": 600}, 30),
        ({"initial": 300, "increment": 3}, 30),
        ({"initial": 301, "increment": 0}, 120),
    ],
)
def test_a_player_who_stays_away_forfeits(site, clock, window):
    match = Match(site, clock=clock)
    match.play("h8 i9")
    match.leave(1)
    site.advance(window - 5)
    let_the_sweeper_look()
    assert match[0].sync()["status"] == "playing"
    site.advance(5)
    assert match[0].finished()["result"] == {"winners": [0], "reason": "away"}


def test_closing_one_of_two_tabs_is_not_leaving(site):
    match = Match(site, clock={"per_move": 600})
    match.people[0].connect(match.room).close()
    let_the_sweeper_look()
    site.advance(200)
    let_the_sweeper_look()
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
    let_the_sweeper_look()
    assert match[1].sync()["status"] == "playing"


def test_untimed_games_and_the_computer_wait_and_then_expire(site):
    person = site.guest()
    rooms = [Match(site).room, person.create(bots=["easy"])]
    person.connect(rooms[1])
    site.close_sockets()
    site.advance(29 * DAY)
    let_the_sweeper_look()
    assert [result_of(site, room) for room in rooms] == ["", ""]
    site.advance(DAY + 1)
    assert [eventually(lambda room=room: result_of(site, room)) for room in rooms] == [
        "expired"
    ] * 2


def test_a_timed_game_against_the_computer_has_no_away_window(site):
    person = site.guest()
    room = person.create(bots=["easy"], clock={"per_move": 600})
    person.connect(room).close()
    eventually(lambda: person.look(room)["seats"][0]["away"])
    site.advance(200)
    let_the_sweeper_look()
    assert person.look(room)["status"] == "playing"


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
