"""Someone is deleted or banned while the plug-in of their game is not installed."""

import pytest
from msgspec.structs import replace

from games.referee.judging.timing import deadlines
from tests.support.clients import Match
from tests.support.judged import JudgedRoom
from tests.support.staff import admin_action, signed_in_staff


def delete(room, *seats):
    held = enumerate(room.snapshot.seats)
    emptied = tuple(replace(each, user=None) if n in seats else each for n, each in held)
    room.snapshot = replace(room.snapshot, seats=emptied)


@pytest.mark.parametrize("action", ["delete_selected", "ban"])
def test_their_games_are_forfeited_when_the_plug_in_returns(site, action):
    leaver, other = site.member(), site.member()
    match, waiting = Match(site, [leaver, other]), leaver.create()
    match.play("h8 i9")
    site.close_sockets()
    both = f"WHERE id IN ('{match.room}', '{waiting}')"
    site.sql(f"UPDATE games_room SET game = 'gone' {both}")
    admin_action(signed_in_staff(site), "accounts/user", action, leaver.id, post="yes")
    site.sql(f"UPDATE games_room SET game = 'caro' {both}")
    site.sweep()
    assert other.look(match.room)["result"] == {"winners": [1], "reason": "away"}
    assert other.look(waiting)["status"] == "finished"


def test_at_a_larger_table_bots_take_their_seats_one_after_another(monkeypatch):
    room = JudgedRoom(monkeypatch, "pig", seats=4)
    delete(room, 0, 2)
    room.commit(deadlines.due(room.snapshot, room.now))
    assert deadlines.wake_at(room.snapshot) <= room.now
    room.pass_deadlines()
    assert (room.result, room.snapshot.progress.forfeited) == (None, (0, 2))
    assert [bool(held.bot) for held in room.snapshot.seats] == [True, False, True, False]


def test_a_waiting_room_gets_another_host(monkeypatch):
    room = JudgedRoom(monkeypatch, "pig", people=2, seats=4)
    delete(room, 0)
    room.pass_deadlines()
    assert (room.snapshot.status, room.snapshot.host) == ("waiting", 1)
