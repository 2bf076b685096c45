"""Levels, hints and takebacks."""

import pytest

from tests.support.clients import RESIGN, Match, Visitor, offer, place


def against_computer(person, **settings):
    room = person.create(**{"bots": ["1"], **settings})
    return room, person.connect(room)


def play_and_await_reply(socket, at):
    count = len(socket.state["view"]["moves"])
    socket.act(place(at))
    return socket.state_where(lambda state: len(state["view"]["moves"]) == count + 2)


def free_point(socket):
    return next(at for at in ("a1", "o1", "a15", "o15") if at not in socket.state["view"]["moves"])


@pytest.mark.parametrize(("asked", "stored"), [("2", "easy"), ("hard", "hard"), ("8", "8")])
def test_a_level_goes_by_its_number_or_its_word(site, asked, stored):
    person, visitor = site.guest(), Visitor(site.server)
    for room in (person.create(bots=[asked]), visitor.create(opponent=asked)):
        assert person.look(room)["seats"][1]["bot"] == stored
    added = person.act(person.create(), {"type": "add_bot", "level": asked})
    assert added["seats"][1]["bot"] == stored


def test_an_unknown_level_is_refused_with_the_known_ones(site):
    refusal = site.guest().post("rooms/", {"game": "caro", "bots": ["9"]}, 400)
    assert "1, easy, 3, medium, 5, 6, hard, 8, 2, 4, 7" in refusal["message"]


def test_a_hint_is_a_legal_move_and_is_noted_but_changes_no_room(site):
    person = site.guest()
    room, socket = against_computer(person)
    before = play_and_await_reply(socket, "h8")
    hint = person.post(f"rooms/{room}/hint/")
    assert (hint["seq"], hint["label"]) == (before["seq"], hint["action"]["at"])
    assert person.look(room)["seq"] == before["seq"]
    assert hint["label"] in socket.act(hint["action"])["view"]["moves"]
    aided = f"SELECT seat FROM games_player WHERE aided AND match_id = '{before['match']}'"
    assert site.sql(aided) == [(0,)]


def test_hints_are_refused_except_to_a_player_against_the_computer(site):
    match, person = Match(site), site.guest()
    room, dice = person.create(bots=["1"]), person.create("pig", bots=["easy"])
    assert (
        "against the computer"
        in match.people[0].post(f"rooms/{match.room}/hint/", status=422)["message"]
    )
    assert "no hints" in person.post(f"rooms/{dice}/hint/", status=422)["message"]
    assert match.people[0].post(f"rooms/{room}/hint/", status=403)["code"] == "not_seated"
    person.act(room, RESIGN)
    assert person.post(f"rooms/{room}/hint/", status=409)["code"] == "not_playing"


def test_the_computer_grants_takebacks_at_once_back_to_the_players_turn(site):
    _, socket = against_computer(site.guest())
    first = play_and_await_reply(socket, "h8")["view"]["moves"]
    play_and_await_reply(socket, free_point(socket))
    for moves in (first, []):
        state = socket.act(offer("takeback"))
        assert (state["view"]["moves"], state["to_act"], state["offers"]) == (moves, [0], [])
    assert len(play_and_await_reply(socket, "a1")["view"]["moves"]) == 2


def test_a_game_with_a_bot_is_never_rated_however_the_bot_came(site):
    member = site.member()
    late = member.create(rated=True)
    member.act(late, {"type": "add_bot", "level": "1"})
    for room in (member.create(bots=["1"], rated=True), late):
        socket = member.connect(room)
        play_and_await_reply(socket, "h8")
        ended = socket.act(RESIGN)
        assert (ended["rated"], ended["seats"][0]["rating_change"]) == (False, None)
    assert member.get("me/")["ratings"]["caro"] == 1000
