"""What five in a row does not exercise, tried with the sample plug-in."""

import json

import pytest

from tests.support.clients import ABORT, Match, offer

GAME = "sealed-bids"


def bid(number):
    return {"type": "bid", "number": number}


def test_eight_seats_act_at_once_without_making_each_other_stale(site):
    match = Match(site, game=GAME, seats=8)
    assert match.state["to_act"] == list(range(8))
    seen = match.state["seq"]
    for socket in match.sockets:
        socket.send_act(bid(3))
    for socket in match.sockets:
        assert socket.reach(seen + 8)["to_act"] == []
        assert not [frame for frame in socket.heard if frame["type"] == "error"]


def test_a_secret_reaches_only_its_owner_until_the_game_reveals_it(site):
    match = Match(site, game=GAME)
    watcher = site.stranger().connect(match.room)
    own = match.act(0, bid(5))
    assert (own["view"]["bids"], own["events"][0]["number"]) == ([5, None], 5)
    record = f"matches/{own['match']}/"
    assert match.people[0].get(record)["moves"][0]["action"] == bid(5)
    for person, socket in ((match.people[1], match[1]), (site.stranger(), watcher)):
        state = socket.reach(own["seq"])
        assert state["view"]["bids"] == person.look(match.room)["view"]["bids"] == [None, None]
        assert "number" not in json.dumps([state, person.get(record)])
    assert match[0].act(offer("takeback"))["code"] == "illegal"

    match.act(1, bid(2))
    site.advance(61)
    final = watcher.finished()["view"]
    assert final["bids"] == [5, 2]
    rolls = site.sql(f"SELECT rolls FROM games_move WHERE room_id = '{match.room}' ORDER BY seq")
    assert rolls[-1] == (f"[{final['target']}]",)


def test_a_game_can_play_for_a_seat_whose_time_ran_out(site):
    match = Match(site, game=GAME, clock={"per_move": 20})
    match.act(0, bid(1))
    site.advance(21)
    state = match[1].until("state")
    assert (state["status"], state["events"][0]["type"]) == ("playing", "table:timed_out")
    assert state["view"]["bids"][1] in range(1, 7)


def test_a_seat_left_before_the_start_can_be_taken_again(site):
    host, other = site.guest(), site.guest()
    room = host.create(GAME, seats=3)
    assert other.join(room, seat=2)["you"] == 2
    assert site.guest().post(f"rooms/{room}/join/", {"seat": 2}, 409)["code"] == "room_full"
    assert other.act(room, ABORT)["you"] is None
    assert site.guest().join(room, seat=2)["status"] == "waiting"


@pytest.mark.parametrize("how", ["raise", "hang"])
@pytest.mark.slow
def test_rules_that_fail_keep_the_last_good_state_and_delay_no_other_room(site, how):
    site.expected_errors = True
    match, elsewhere = Match(site, game=GAME, seats=3), Match(site)
    before = match.act(0, bid(4))["seq"]
    match[1].send_act({"type": "fail", "how": how})
    assert elsewhere.play("h8 i9")["seq"] == 4
    assert match[1].until("error")["code"] == "unavailable"
    assert f"The game in room {match.room} failed" in site.log
    assert (match[1].sync()["seq"], match[1].state["faulted"]) == (before, True)
    match.act(1, bid(1))
    match.act(2, bid(1))
    assert match.act(0, ABORT)["result"] == {"winners": [], "reason": "aborted"}


@pytest.mark.parametrize("fault", ["raise", "hang", "exit", "illegal"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_bot_that_fails_still_takes_its_turn(site, fault):
    site.expected_errors = True
    person = site.guest()
    room = person.create(GAME, bots=["easy"], options={"bot_fault": fault})
    assert person.connect(room).state_where(lambda state: state["to_act"] == [0])
    assert f"The bot in room {room} failed" in site.log
