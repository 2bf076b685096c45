"""Game clocks, absence and expiry. Each action of a judged room takes 1 ms."""

import pytest

from games.referee.judging.timing import deadlines
from tests.support.clients import place

DAY = 24 * 3600
BEFORE_THE_WIN = "h8 a1 i8 a2 j8 a3 k8 a4"


def test_a_clock_is_charged_and_gains_its_increment(make_room):
    room = make_room(clock={"initial": 300, "increment": 20})
    room.wait(99.999)
    room.place("h8")
    clocks = [(clock["left"], clock["running"]) for clock in room.state()["clocks"]]
    assert clocks == [(220, False), (300, True)]


def test_a_per_move_clock_starts_afresh_each_move(make_room):
    room = make_room(clock={"per_move": 100})
    for at in ("h8", "i9", "j10"):
        room.wait(80)
        room.place(at)
        assert room.snapshot.status == "playing"
    room.wait(101)
    assert room.result == ((0,), "timeout")


def test_a_claim_of_lag_earns_a_bounded_credit(make_room):
    room = make_room(clock={"initial": 3000, "increment": 0})
    for index in range(60):
        room.wait(1)
        room.do(index % 2, place(f"{'acegikmo'[index % 8]}{index // 8 * 2 + 1}"), thought=0)
    credits = [change.lag_credit for _, change in room.changes if change.seat == 0]
    assert (max(credits), sum(credits)) == (400, 10_000)


@pytest.mark.parametrize(("seconds", "thought"), [(99.999, None), (100.399, 99)])
def test_a_win_just_before_the_deadline_stands(make_room, seconds, thought):
    room = make_room(clock={"per_move": 100})
    room.place(BEFORE_THE_WIN)
    room.now += round(seconds * 1000) - 1
    room.do(0, place("l8"), thought=thought)
    assert room.result == ((0,), "five")


@pytest.mark.parametrize(("seconds", "thought"), [(100.001, None), (100.401, 99)])
def test_a_win_just_after_the_deadline_is_a_loss_on_time(make_room, seconds, thought):
    room = make_room(clock={"per_move": 100})
    room.place(BEFORE_THE_WIN)
    # Unlike `wait`, this does not let the sweeper look first.
    room.now += round(seconds * 1000) - 1
    assert room.act(0, place("l8"), thought=thought) == "not_playing"
    assert room.result == ((1,), "timeout")
    assert "l8" not in room.state()["view"]["moves"]


def test_a_player_returns_within_the_window(make_room):
    room = make_room(clock={"initial": 1500, "increment": 0})
    room.place("h8 i9")
    room.close_page(0)
    assert room.state(1)["seats"][0]["forfeits_in"] == 120
    room.wait(40)
    assert room.state(1)["seats"][0]["forfeits_in"] == 80
    room.open_page(0)
    assert not room.state(1)["seats"][0]["away"]
    room.wait(200)
    room.place("j10")
    assert room.snapshot.status == "playing"


@pytest.mark.parametrize(
    ("clock", "window"),
    [
        ({"per_move": 600}, 30),
        ({"initial": 300, "increment": 3}, 30),
        ({"initial": 301, "increment": 0}, 120),
    ],
)
def test_a_player_who_stays_away_forfeits(make_room, clock, window):
    room = make_room(clock=clock)
    room.place("h8 i9")
    room.close_page(1)
    room.wait(window - 0.001)
    assert room.snapshot.status == "playing"
    room.wait(0.001)
    assert room.result == ((0,), "away")


@pytest.mark.parametrize("bots", [[], ["easy"]])
def test_untimed_games_and_the_computer_wait_and_then_expire(make_room, bots):
    room = make_room(bots=bots)
    assert deadlines.wake_at(room.snapshot) == room.now + 30 * DAY * 1000
    room.close_page(*room.snapshot.people_seats)
    room.wait(29 * DAY)
    assert room.result is None
    room.wait(DAY)
    assert room.result == ((), "expired")


def test_a_timed_game_against_the_computer_has_no_away_window(make_room):
    room = make_room(bots=["easy"], clock={"per_move": 600})
    room.close_page(0)
    room.wait(200)
    assert room.snapshot.status == "playing"
