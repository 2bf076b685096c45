"""Offers through sockets and the database. tests/referee has the cases themselves."""

from tests.support.clients import RESIGN, Match, offer


def test_a_takeback_reaches_everyone_and_leaves_the_record(site):
    match = Match(site, clock={"initial": 100, "increment": 0})
    match.play("h8 i9 k11 l12")
    site.advance(90)
    state = match.agree(0, "takeback")
    site.advance(30)
    site.sweep()
    for seen in (match[0].sync(), match[1].sync(), site.stranger().look(match.room)):
        assert (seen["view"]["moves"], seen["to_act"]) == (["h8", "i9"], [0])
        assert 55 < seen["clocks"][0]["left"] < 70
    match.play("a1")
    record = site.stranger().get(f"matches/{state['match']}/")
    assert [move["action"]["at"] for move in record["moves"]] == ["h8", "i9", "a1"]


def test_the_computer_opens_a_rematch(site):
    person = site.guest()
    socket = person.connect(person.create(bots=["easy"]))
    socket.act(RESIGN)
    assert socket.act(offer("rematch"))["to_act"] == [1]
    assert len(socket.until("state")["view"]["moves"]) == 1


def test_two_rematch_presses_make_one_match(site):
    options = {"rule": "caro", "size": 19, "opening": "free"}
    match = Match(site, options=options, clock={"per_move": 500})
    watcher = site.stranger().connect(match.room)
    match.play("h8 h9")
    old = match.act(1, RESIGN)
    reloaded = [person.connect(match.room) for person in match.people]
    for socket in reloaded * 2:
        socket.send_act(offer("rematch"))
    for socket in reloaded:
        socket.sync()
    new = watcher.state_where(lambda state: state["match"] != old["match"])
    assert (new["options"], new["clock"], new["to_act"]) == (options, old["clock"], [1])
    assert [seat["score"] for seat in new["seats"]] == [1, 0]
    assert site.sql(f"SELECT count(*) FROM games_match WHERE room_id = '{match.room}'") == [(2,)]
    assert match.people[0].act(match.room, RESIGN, 409, seq=old["seq"] - 1)["code"] == "stale"
