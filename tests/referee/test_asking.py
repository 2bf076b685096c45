"""How long an offer stands, and how soon it can be made again."""

import pytest

from tests.support.clients import RESIGN, SHORT_GAME, offer
from tests.support.judged import LEAVE, RETURN

QUIET_MOVES = [f"{column}{row}" for row in (1, 4, 7) for column in "aceg"]


def test_a_request_to_save_stands_until_it_is_answered(make_room):
    room = make_room("pig", seats=3, bots=["easy"])
    room.bank(4, 4)
    room.offer("save", 0)
    room.bank(4, 4, 4)
    assert room.offers == [("save", (1,))]
    room.offer("save", 1)
    assert room.state()["paused"] == "saved"


def test_a_request_to_save_asks_whoever_is_at_the_table(make_room):
    room = make_room("pig", seats=3)
    room.offer("save", 0)
    room.do(2, LEAVE)
    assert room.offers == [("save", (1,))]
    room.do(2, RETURN)
    assert room.offers == [("save", (1, 2))]
    room.do(0, LEAVE)
    assert room.offers == []


@pytest.mark.parametrize("kind", ["draw", "takeback"])
def test_after_a_refusal_one_waits_some_moves(make_room, kind):
    room, prompts = make_room(), []
    room.place("h8 i9")
    for turn in range(6):
        for _ in range(3):
            if room.act(0, offer(kind)) is None:
                prompts.append(turn)
                room.decline(1)
        room.place(" ".join(QUIET_MOVES[2 * turn : 2 * turn + 2]))
    assert prompts == [0, 5]


def test_after_a_refusal_some_time_will_do_too_and_the_other_player_need_not_wait(make_room):
    room = make_room()
    room.offer("draw", 1)
    room.place("h8")
    assert room.act(1, offer("draw")) == "rate_limited"
    room.offer("draw", 0)
    room.decline(0)
    room.wait(120)
    room.offer("draw", 1)


def test_withdrawn_requests_for_a_rematch_cost_only_a_short_wait(make_room):
    room = make_room()
    room.place(SHORT_GAME)
    for _ in range(3):
        room.offer("rematch", 0)
        room.decline(0)
    assert room.act(0, offer("rematch")) == "rate_limited"
    room.wait(30)
    room.offer("rematch", 0, 1)
    assert room.snapshot.status == "playing"


def test_someone_who_must_wait_to_ask_can_still_agree(make_room):
    room = make_room()
    room.place(SHORT_GAME)
    room.offer("rematch", 0)
    room.decline(1)
    room.offer("rematch", 1, 0)
    assert room.snapshot.status == "playing"


def test_the_move_that_lost_to_the_computer_can_be_taken_back(make_room):
    room = make_room(bots=["easy"], first=1)
    room.place(SHORT_GAME)
    room.offer("takeback", 0)
    state = room.state(0)
    assert (state["status"], state["result"], state["to_act"]) == ("playing", None, [0])
    assert state["view"]["moves"] == SHORT_GAME.split()[:-2]
    assert [seat["score"] for seat in state["seats"]] == [0, 0]


@pytest.mark.parametrize("ending", ["lost to a person", "won", "resigned"])
def test_no_other_ending_can_be_taken_back(make_room, ending):
    room = make_room(first=1) if ending == "lost to a person" else make_room(bots=["easy"])
    room.place("h8 i9" if ending == "resigned" else SHORT_GAME)
    room.act(0, RESIGN)
    assert (room.state(0)["can"], room.act(0, offer("takeback"))) == (["rematch"], "not_playing")
