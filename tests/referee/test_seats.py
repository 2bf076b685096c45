"""Seats, teams, and what the host may do."""

import pytest

from accounts.refusals import Refusal
from tests.support.clients import RESIGN
from tests.support.judged import LEAVE, START, clear

ADD_BOT = {"type": "add_bot", "level": "easy"}


def take(seat):
    return {"type": "take_seat", "seat": seat}


def test_players_pick_seats_and_teams(make_room):
    room = make_room("pig", people=1, seats=4, options={"team_mode": "2v2"})
    room.join(2)
    assert room.act(2, take(0)) == "room_full"
    room.do(0, take(1))
    assert (room.users, room.state()["host"]) == ([None, 1, 3, None], 1)
    assert [seat["role"] for seat in room.state()["seats"]] == ["Team 1", "Team 2"] * 2
    assert room.act(1, START) == "illegal"
    assert "needs 4 players" in room.message


def test_the_host_alone_adds_bots_removes_players_and_starts(make_room):
    room = make_room("pig", people=1, seats=4)
    assert room.act(0, START) == "illegal"
    assert "needs 2 players" in room.message
    room.join(3)
    room.join(1)
    for action in (ADD_BOT, clear(1), START):
        assert room.act(3, action) == "illegal"
        assert "Only the host" in room.message
    room.do(0, clear(1))
    with pytest.raises(Refusal, match="forbidden"):
        room.join(1)
    room.do(0, ADD_BOT)
    assert room.state()["seats"][1]["bot"] == "easy"
    room.do(0, clear(1))
    room.do(0, START)
    state = room.state()
    assert [seat["name"] for seat in state["seats"]] == ["P0", None, None, "P3"]
    assert (state["status"], state["view"]["players"]) == ("playing", [0, 3])
    with pytest.raises(Refusal, match="room_full"):
        room.join(2)

    room.do(3, RESIGN)
    assert room.snapshot.status == "finished"
    room.offer("rematch", 0, 3)
    assert room.snapshot.to_act == (3,)


def test_the_host_role_passes_on(make_room):
    room = make_room("pig", people=3, seats=4)
    room.do(0, LEAVE)
    assert room.state()["host"] == 1
    room.close_page(1)
    assert room.act(2, START) == "illegal"
    room.wait(31)
    room.do(2, START)
    assert room.snapshot.status == "playing"


def test_the_host_replaces_only_someone_who_has_been_away(make_room):
    room = make_room("pig", seats=3)
    assert room.act(0, clear(1)) == "illegal"
    room.close_page(1)
    room.wait(31)
    room.do(0, clear(1))
    assert room.state()["seats"][1]["bot"] == "medium"


def test_a_team_loses_when_both_partners_resign(make_room):
    room = make_room("pig", seats=4, options={"team_mode": "2v2"})
    room.bank(4, 4, 4, 4)
    room.do(1, RESIGN)
    assert room.snapshot.status == "playing"
    room.do(3, RESIGN)
    assert room.result == ((0, 2), "resigned")
    assert room.state()["summary"]["reason"] == "P3 resigned"


def test_an_absent_player_is_not_drawn_into_a_rated_rematch_and_a_resigner_has_no_veto(make_room):
    room = make_room("pig", seats=3, rated=True)
    room.do(2, RESIGN)
    room.offer("save", 0)
    assert room.act(2, room.answer("decline")) == "illegal"
    room.do(1, RESIGN)
    room.close_page(2)
    room.wait(31)
    room.offer("rematch", 0, 1)
    assert (room.snapshot.status, room.state()["seats"][2]["name"]) == ("playing", None)
