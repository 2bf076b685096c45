"""Draws, takebacks and rematches."""

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, offer, place


def stones_and_turn(room):
    state = room.state()
    return state["view"]["moves"], state["to_act"]


def test_a_draw_needs_both_and_scores_half_each(make_room):
    room = make_room()
    room.offer("draw", 0)
    assert room.act(0, room.answer("accept")) == "illegal"
    room.do(1, room.answer("accept"))
    assert (room.result, room.scores) == (((), "agreed"), [0.5, 0.5])


def test_an_offer_does_not_make_a_move_stale_and_the_reply_declines_it(make_room):
    room = make_room()
    seen = room.snapshot.seq
    room.offer("draw", 0)
    room.do(0, place("h8"), seq=seen)
    assert room.offers == [("draw", (1,))]
    accept = room.answer("accept")
    room.place("a1")
    assert room.offers == []
    assert room.act(1, accept) == "stale"


def test_offers_cannot_be_used_to_pester(make_room):
    room = make_room()
    room.offer("draw", 0)
    room.decline(1)
    assert room.act(0, offer("draw")) == "rate_limited"


def test_takebacks_restore_turn_colour_and_clock(make_room):
    room = make_room(clock={"initial": 100, "increment": 0})
    room.place("h8 i9 j10")
    room.agree(0, "takeback")
    assert stones_and_turn(room) == (["h8", "i9"], [0])
    room.place("k11 l12")
    room.wait(90)
    before = room.snapshot.seq
    room.agree(0, "takeback")
    assert stones_and_turn(room) == (["h8", "i9"], [0])
    assert room.snapshot.seq > before

    room.wait(30)
    for seen in map(room.state, (0, 1, None)):
        assert (seen["status"], seen["to_act"], seen["view"]["black"]) == ("playing", [0], 0)
        assert [clock["running"] for clock in seen["clocks"]] == [True, False]
        assert seen["clocks"][0]["left"] == pytest.approx(70, abs=0.01)


def test_a_takeback_needs_a_move_and_lapses_with_the_next_one(make_room):
    room = make_room()
    room.place("h8")
    assert room.act(1, offer("takeback")) == "illegal"
    room.offer("takeback", 0)
    accept = room.answer("accept")
    room.place("i9")
    assert room.act(1, accept) == "stale"


def test_a_takeback_undoes_a_swap2_choice(make_room):
    room = make_room(options={"opening": "swap2"})
    room.place("h8 h9 i8")
    room.do(1, {"type": "choose", "colour": "black"})
    room.agree(1, "takeback")
    assert (room.state()["view"]["phase"], room.snapshot.to_act) == ("choose", (1,))


def test_the_computer_allows_takebacks_and_rematches_but_no_draw(make_room):
    room = make_room(bots=["easy"])
    room.place("h8 i9")
    assert room.act(0, offer("draw")) == "illegal"
    seen = room.snapshot.seq
    room.offer("takeback", 0)
    assert stones_and_turn(room) == ([], [0])
    assert room.act(0, offer("takeback"), seq=seen) == "stale"
    room.do(0, RESIGN)
    room.offer("rematch", 0)
    assert stones_and_turn(room) == ([], [1])


@pytest.mark.parametrize("opening", ["free", "swap2"])
def test_a_rematch_keeps_the_settings_and_the_other_player_opens(make_room, opening):
    options = {"rule": "caro", "size": 19, "opening": opening}
    room = make_room(options=options, clock={"per_move": 500})
    room.place("h8 h9 i8")
    if opening == "swap2":
        room.do(1, {"type": "choose", "colour": "black"})
    room.do(1, RESIGN)
    old = room.state()
    room.offer("rematch", 0, 1)
    new = room.state()
    assert new["match"] != old["match"]
    assert (new["options"], new["clock"], new["to_act"]) == (options, old["clock"], [1])
    assert room.scores == [1, 0]
    assert room.act(0, RESIGN, seq=old["seq"] - 1) == "stale"


def test_the_score_runs_across_rematches(make_room):
    room = make_room()
    for _ in range(3):
        room.place(SHORT_GAME)
        room.agree(0, "rematch")
    assert room.scores == [2, 1]
