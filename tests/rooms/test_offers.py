import time

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, Match, offer, place


def answer(kind, state):
    return {"type": f"{kind}_offer", "offer": state["offers"][0]["id"]}


def test_a_draw_needs_both_and_scores_half_each(site):
    match = Match(site)
    asked = match.act(0, offer("draw"))
    assert match[0].act(answer("accept", asked))["code"] == "illegal"
    state = match.act(1, answer("accept", asked))
    assert state["result"] == {"winners": [], "reason": "agreed"}
    assert [seat["score"] for seat in state["seats"]] == [0.5, 0.5]


def test_an_offer_does_not_make_a_move_stale_and_the_reply_declines_it(site):
    match = Match(site)
    seen = match.state["seq"]
    asked = match.act(0, offer("draw"))
    assert match.act(0, place("h8"), seq=seen)["offers"]
    assert match.play("a1")["offers"] == []
    assert match[1].act(answer("accept", asked))["code"] == "stale"


def test_offers_cannot_be_used_to_pester(site):
    match = Match(site)
    match.act(1, answer("decline", match.act(0, offer("draw"))))
    assert match[0].act(offer("draw"))["code"] == "rate_limited"


def test_takebacks_restore_turn_colour_and_clock(site):
    match = Match(site, clock={"initial": 100, "increment": 0})
    match.play("h8 i9 j10")
    state = match.agree(0, "takeback")
    assert (state["view"]["moves"], state["to_act"]) == (["h8", "i9"], [0])
    match.play("k11 l12")
    site.advance(90)
    before = match.state["seq"]
    state = match.agree(0, "takeback")
    assert (state["view"]["moves"], state["to_act"]) == (["h8", "i9"], [0])
    assert state["seq"] > before

    site.advance(30)
    time.sleep(0.6)
    for seen in (match[0].sync(), match[1].sync(), site.stranger().look(match.room)):
        assert (seen["status"], seen["to_act"], seen["view"]["black"]) == ("playing", [0], 0)
        assert [clock["running"] for clock in seen["clocks"]] == [True, False]
        assert 55 < seen["clocks"][0]["left"] < 70
    match.play("a1")
    record = site.stranger().get(f"matches/{state['match']}/")
    assert [move["action"]["at"] for move in record["moves"]] == ["h8", "i9", "a1"]


def test_a_takeback_needs_a_move_and_lapses_with_the_next_one(site):
    match = Match(site)
    match.play("h8")
    assert match[1].act(offer("takeback"))["code"] == "illegal"
    asked = match.act(0, offer("takeback"))
    match.play("i9")
    assert match[1].act(answer("accept", asked))["code"] == "stale"


def test_a_takeback_undoes_a_swap2_choice(site):
    match = Match(site, options={"opening": "swap2"})
    match.play("h8 h9 i8")
    match.act(1, {"type": "choose", "colour": "black"})
    state = match.agree(1, "takeback")
    assert (state["view"]["phase"], state["to_act"]) == ("choose", [1])


def test_the_computer_allows_takebacks_and_rematches_but_no_draw(site):
    person = site.guest()
    socket = person.connect(person.create(bots=["easy"]))
    socket.act(place("h8"))
    socket.state_where(lambda state: state["to_act"] == [0])
    assert socket.act(offer("draw"))["code"] == "illegal"
    seen = socket.state["seq"]
    assert socket.act(offer("takeback"))["view"]["moves"] == []
    assert socket.act(offer("takeback"), seq=seen)["code"] == "stale"
    socket.act(RESIGN)
    assert socket.act(offer("rematch"))["to_act"] == [1]
    assert len(socket.until("state")["view"]["moves"]) == 1


@pytest.mark.parametrize("opening", ["free", "swap2"])
def test_two_rematch_presses_make_one_match(site, opening):
    options = {"rule": "caro", "size": 19, "opening": opening}
    match = Match(site, options=options, clock={"per_move": 500})
    watcher = site.stranger().connect(match.room)
    if opening == "swap2":
        match.play("h8 h9 i8")
        match.act(1, {"type": "choose", "colour": "black"})
    else:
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


def test_the_score_runs_across_rematches(site):
    match = Match(site)
    for _ in range(3):
        match.play(SHORT_GAME)
        match.agree(0, "rematch")
    assert [seat["score"] for seat in match.state["seats"]] == [2, 1]
