"""Quick match: the rule that was chosen, who opens, and the wait that walking out earns."""

import pytest

from tests.support.clients import ABORT, RESIGN
from tests.support.lobby import matched, online, seek
from tests.support.waiting import eventually

HOUR = 3600


def seek_rules(*rules, clock="10+5"):
    queues = [{"game": "caro", "clock": clock, "variant": rule} for rule in rules]
    return {"type": "seek", "queues": queues}


class Pair:
    """Two people who meet in quick match again and again."""

    def __init__(self, *people):
        self.people, self.lobbies, self.rooms = people, [online(p) for p in people], set()

    def meet(self, *frames):
        """Returns the first person's state, once both are in the room."""
        for lobby, frame in zip(self.lobbies, frames or [seek("10+5")] * 2, strict=True):
            assert lobby.ask(frame) is None
        site, one = self.people[0].server.site, self.people[0]
        calls = f"SELECT room_id FROM lobby_roomcall WHERE user_id = {one.id}"
        (self.room,) = eventually(lambda: {room for (room,) in site.sql(calls)} - self.rooms)
        self.rooms.add(self.room)
        self.sockets = [person.connect(self.room) for person in self.people]
        eventually(lambda: not any(seat["away"] for seat in one.look(self.room)["seats"]))
        return one.look(self.room)

    def move(self):
        state = self.people[0].look(self.room)
        mover = self.people[state["to_act"] != [state["you"]]]
        mover.act(self.room, mover.get(f"rooms/{self.room}/choices/")[0]["action"])

    def play_out(self):
        self.move()
        self.move()
        return self.people[1].act(self.room, RESIGN)


def test_people_are_paired_only_on_a_rule_that_both_chose(site):
    one, other = site.member(), site.member()
    sockets = [online(one), online(other)]
    assert sockets[0].ask(seek_rules("renju", "caro-exact")) is None
    assert sockets[1].ask(seek("10+5")) is None
    site.await_rounds("pair_seekers")
    places = f"SELECT variant FROM lobby_seek WHERE user_id IN ({one.id}, {other.id}) ORDER BY 1"
    assert site.sql(places) == [("caro-exact",), ("freestyle",), ("renju",)]
    assert "freestyle, standard" in sockets[1].ask(seek_rules("chess"))["message"]
    sockets[1].send(seek_rules("standard", "renju"))
    state = one.look(matched(sockets[1])["room"])
    assert state["options"] == {"rule": "renju", "size": 15, "opening": "even"}


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("rule", "kind"), [("caro", "member"), ("freestyle", "guest")])
def test_the_caro_rule_and_casual_games_keep_the_free_opening(site, rule, kind):
    state = Pair(site.member(), getattr(site, kind)()).meet(*[seek_rules(rule)] * 2)
    assert (state["options"]["opening"], state["rated"]) == ("free", kind == "member")


@pytest.mark.slow
def test_two_who_keep_meeting_take_turns_to_open(own_site):
    pair, seats = Pair(own_site.guest(), own_site.guest()), []
    for _ in range(4):
        seats.append(pair.meet()["you"])
        pair.play_out()
    assert seats in ([0, 1, 0, 1], [1, 0, 1, 0])


@pytest.mark.slow
def test_aborting_whenever_white_in_14_quick_matches_gains_no_game_as_black(own_site):
    pair, as_black = Pair(own_site.member(), own_site.member()), []
    for _ in range(14):
        state = pair.meet()
        as_black.append(state["view"]["black"] == state["you"])
        if as_black[-1]:
            pair.play_out()
        else:
            pair.people[0].act(pair.room, ABORT)
        own_site.advance(HOUR)
    # An honest player would have Black in the first or the second. Here it never comes again.
    assert as_black[1:] == [False] * 13


@pytest.mark.slow
def test_repeated_aborts_and_walk_outs_earn_a_growing_wait(own_site):
    site = own_site
    pair = Pair(site.guest(), site.guest())
    (quitter, other), (lobby, others_lobby) = pair.people, pair.lobbies
    for _ in range(3):
        pair.meet()
        assert "you must wait" in quitter.act(pair.room, ABORT)["remark"]
        assert other.look(pair.room)["remark"] is None
    refusal = lobby.ask(seek("10+5"))
    assert (refusal["code"], "wait 1 min" in refusal["message"]) == ("rate_limited", True)
    assert others_lobby.ask(seek("3+2")) is None
    ((search,),) = site.sql("SELECT id FROM lobby_seek")
    assert lobby.ask({"type": "join_search", "id": search})["code"] == "rate_limited"
    assert lobby.ask(seek()) is None

    site.advance(60)
    pair.meet()
    pair.move()
    pair.move()
    pair.sockets[0].close()
    eventually(lambda: any(seat["away"] for seat in other.look(pair.room)["seats"]))
    site.advance(121)
    assert pair.sockets[1].finished()["result"]["reason"] == "away"
    assert "wait 2 min" in lobby.ask(seek("10+5"))["message"]
    site.advance(24 * HOUR)
    pair.meet()
    quitter.act(pair.room, ABORT)
    assert lobby.ask(seek("10+5")) is None
