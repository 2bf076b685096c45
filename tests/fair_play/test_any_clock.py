"""Clocks of one's own, and time odds."""

import pytest

from accounts.refusals import Refusal
from games.pages.forms import RoomForm
from games.rules.registry import all_games
from lobby.matchmaking import openers
from tests.support.judged import JudgedRoom
from tests.support.lobby import answer, befriend, challenge, invitation, matched, online

ODDS = {"initial": 300, "increment": 2, "second_initial": 60}


def form_with(**sent):
    return RoomForm(all_games()["caro"], sent, may_rate=True)


@pytest.mark.parametrize(
    ("sent", "clock"),
    [
        ({"clock": "3+2", "clock_minutes": "nonsense"}, {"initial": 180, "increment": 2}),
        ({"clock": "3d"}, {"per_move": 259_200}),
        ({"clock": "own", "clock_minutes": "0.5"}, {"initial": 30, "increment": 4}),
        (
            {"clock": "own", "clock_increment": "0", "clock_second_minutes": "2"},
            {"initial": 420, "increment": 0, "second_initial": 120},
        ),
        (
            {"clock": "own_per_move", "clock_per_move": "8", "clock_unit": "3600"},
            {"per_move": 28_800},
        ),
    ],
)
def test_the_room_form_takes_any_clock(sent, clock):
    form = form_with(**sent)
    assert form.is_valid(), form.errors
    assert form.request().clock == clock


def test_the_room_form_says_what_is_wrong_with_a_clock():
    too_slow = form_with(clock="own_per_move", clock_per_move="15", clock_unit="86400")
    assert too_slow.errors == {"clock_per_move": ["A move can have up to 14 days."]}
    for minutes in ("", "0", "181", "nan"):
        assert list(form_with(clock="own", clock_minutes=minutes).errors) == ["clock_minutes"]


def test_time_odds_stay_with_the_seat_through_a_rematch(monkeypatch):
    room = JudgedRoom(monkeypatch, clock=ODDS)
    assert [clock["left"] for clock in room.state()["clocks"]] == [300, 60]
    room.place("h8")
    room.place("i9")
    room.place("j9")
    room.wait(63)
    assert room.result == ((0,), "timeout")
    room.offer("rematch", 0, 1)
    assert [clock["left"] for clock in room.state()["clocks"]] == [300, 60]


@pytest.mark.parametrize("settings", [{"rated": True}, {"game": "pig", "seats": 3}])
def test_time_odds_are_only_for_a_casual_game_between_two(monkeypatch, settings):
    with pytest.raises(Refusal) as refused:
        JudgedRoom(monkeypatch, clock=ODDS, **settings)
    assert "casual game between two" in refused.value.message


@pytest.mark.sqlite_only
def test_the_odds_of_a_challenge_follow_the_people_whoever_opens(site):
    people = [site.member(), site.member()]
    befriend(*people)
    sockets = [online(person) for person in people]
    assert sockets[0].ask(challenge(people[1], clock=ODDS, rated=True))["code"] == "illegal"
    sockets[0].send(challenge(people[1], clock=ODDS))
    asked = invitation(sockets[1])
    assert "1 min + 2 s, but 5 min for your opponent" in asked["terms"]
    sockets[1].send(answer(asked, True))
    state = people[1].look(matched(sockets[1])["room"])
    assert state["clock"]["second_initial" if state["you"] else "initial"] == 60
    assert openers.clock_for(ODDS, [1, 2], [1, 2]) == ODDS
    assert openers.clock_for(ODDS, [1, 2], [2, 1]) == ODDS | {"initial": 60, "second_initial": 300}
