"""Rooms of three or more, with real bots and ratings. tests/referee has the other cases."""

import pytest

from tests.support.clients import RESIGN, Match, offer
from tests.support.waiting import eventually

START, LEAVE, RETURN = (
    {"type": kind} for kind in ("start_match", "leave_table", "return_to_table")
)
ROLL, BANK = {"type": "roll"}, {"type": "bank"}


def bid(number):
    return {"type": "bid", "number": number}


def all_agree(match, kind, seats):
    for seat in seats:
        state = match.act(seat, offer(kind))
    return state


def everyone_takes_a_turn(match):
    """At Pig."""
    for seat in range(len(match.people)):
        if match.act(seat, ROLL)["to_act"] == [seat]:
            match.act(seat, BANK)


def test_chosen_and_empty_seats_are_stored(site):
    host, other = site.guest(), site.guest()
    room = host.create("pig", seats=4)
    other.join(room, seat=3)
    state = host.act(room, {"type": "take_seat", "seat": 1})
    assert (state["you"], state["host"]) == (1, 1)
    assert "Only the host" in other.act(room, START, 422)["message"]
    state = host.act(room, START)
    assert [seat["name"] for seat in state["seats"]] == [None, host.name, None, other.name]
    assert other.act(room, RESIGN)["status"] == "finished"
    assert host.get(f"matches/{state['match']}/")["seats"][3]["name"] == other.name


@pytest.mark.slow
def test_a_bot_plays_for_someone_who_leaves_until_they_return(site):
    match = Match(site, game="pig", seats=3)
    state = match.act(0, LEAVE)
    assert (state["seats"][0]["bot"], state["host"]) == ("medium", 1)
    assert match.people[0].act(match.room, ROLL, 409)["code"] == "not_your_turn"
    match[1].state_where(lambda state: state["to_act"] == [1])
    assert match.people[0].act(match.room, RETURN)["seats"][0]["bot"] is None


def test_those_who_stay_away_are_replaced_and_an_empty_table_pauses(site):
    match = Match(site, game="sealed-bids", seats=3, clock={"per_move": 600})
    match.leave(1)
    site.advance(31)
    match[0].state_where(lambda state: state["to_act"] == [0, 2])
    match.people[2].act(match.room, LEAVE)
    match[0].state_where(lambda state: state["to_act"] == [0])
    match[0].close()
    eventually(lambda: match.people[1].look(match.room)["seats"][0]["away"])
    site.advance(31)
    eventually(lambda: match.people[1].look(match.room)["paused"] == "empty")
    site.advance(5000)
    site.sweep()
    state = match.people[0].act(match.room, RETURN)
    assert (state["paused"], state["to_act"], state["host"]) == (None, [0], 0)
    assert 500 < state["clocks"][0]["left"] < 540


def test_a_saved_table_stops_its_clocks_and_its_alarm_until_all_resume(own_site):
    site = own_site
    match = Match(site, game="sealed-bids", seats=3, clock={"per_move": 100})
    for seat in range(3):
        match.act(seat, bid(3))
    assert all_agree(match, "save", range(3))["paused"] == "saved"
    site.stop()
    site.server.start()
    site.advance(100 * 24 * 3600)
    site.sweep()
    match.sockets = [person.connect(match.room) for person in match.people]
    assert match[0].act(bid(1))["code"] == "not_playing"
    assert all_agree(match, "resume", range(2))["paused"] == "saved"
    assert all_agree(match, "resume", [2])["paused"] is None
    site.sweep()
    assert match[0].sync()["status"] == "playing"
    site.advance(61)
    assert match[0].finished()["result"]["winners"] == [0, 1, 2]


def test_a_saved_table_is_not_listed_as_playing_now(site):
    match = Match(site, game="sealed-bids", seats=3, private=False)
    all_agree(match, "save", range(3))
    eventually(lambda: match.room not in site.server.http.get("/watch/").text)
    all_agree(match, "resume", range(3))
    eventually(lambda: match.room in site.server.http.get("/watch/").text)


def test_the_others_play_on_after_a_resignation_and_are_rated_pairwise(site):
    people = [site.member() for _ in range(3)]
    match = Match(site, people, game="sealed-bids", seats=3, rated=True)
    for seat in range(3):
        match.act(seat, bid(3))
    assert match.act(0, RESIGN)["status"] == "playing"
    assert match[0].act(RETURN)["code"] == "illegal"
    site.advance(61)
    state = match[1].finished()
    assert state["result"]["winners"] == [1, 2]
    assert [seat["rating"] for seat in state["seats"]] == [968, 1016, 1016]


@pytest.mark.slow
def test_a_bots_help_earns_no_rating(site):
    people = [site.member() for _ in range(3)]
    match = Match(site, people, game="pig", seats=3, rated=True, options={"target_score": 20})
    everyone_takes_a_turn(match)
    assert match.state["leaving_cost"] == 32
    match.act(0, LEAVE)
    match[1].state_where(lambda state: state["to_act"] == [1])
    back = match.people[0].act(match.room, RETURN)
    for socket in match.sockets:
        socket.reach(back["seq"])
    while not (state := match.state)["result"]:
        match.act(state["to_act"][0], BANK if state["view"]["may_bank"] else ROLL)
    assert state["seats"][0]["rating_change"] == -32


def test_fleets_are_revealed_when_someone_resigns(site):
    match, stranger = Match(site, game="battleship"), site.stranger()
    fleet = match.people[0].get(f"rooms/{match.room}/choices/")[0]["action"]
    record = f"matches/{match.act(0, fleet)['match']}/"
    assert stranger.get(record)["moves"][0]["action"] != fleet
    match.act(1, RESIGN)
    assert stranger.get(record)["moves"][0]["action"] == fleet


def test_a_host_on_http_keeps_a_room_open_and_a_seats_ids_are_not_inherited(site):
    host, passer, newcomer = site.guest(), site.guest(), site.guest()
    room = host.create("pig", seats=3)
    passer.join(room)
    passer.connect(room).close()
    eventually(lambda: host.look(room)["seats"][1]["away"])
    site.advance(11)
    assert room in [state["room"] for state in host.get("rooms/")["results"]]
    passer.act(room, LEAVE, id="1")
    newcomer.join(room)
    assert newcomer.act(room, LEAVE, id="1")["you"] is None
