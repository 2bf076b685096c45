"""Who is blamed for a match that was aborted or left."""

import pytest
from msgspec.structs import replace

from games.referee.judging.policy import Policy
from tests.support.clients import ABORT, RESIGN
from tests.support.judged import LEAVE


@pytest.fixture
def quick_room(make_room):
    def make(*game, **settings):
        room = make_room(*game, clock={"per_move": 60}, **settings)
        room.snapshot = replace(room.snapshot, policy=Policy(walkouts_count=True))
        return room

    return make


@pytest.mark.parametrize("action", [ABORT, RESIGN])
def test_calling_a_match_off_is_held_against_a_player(quick_room, action):
    room = quick_room()
    room.do(1, action)
    assert room.snapshot.progress.walked_out == (1,)


@pytest.mark.parametrize(("moves", "blamed"), [("", ()), ("h8", (1,))])
def test_aborting_is_free_only_for_someone_who_was_kept_waiting(quick_room, moves, blamed):
    room = quick_room()
    for at in moves.split():
        room.place(at)
    room.wait(20)
    room.do(1, ABORT)
    assert room.snapshot.progress.walked_out == blamed


def test_never_moving_and_leaving_are_held_against_a_player_and_resigning_is_not(quick_room):
    idle = quick_room()
    idle.wait(61)
    assert idle.snapshot.progress.walked_out == (0,)
    for leaves, blamed in ((True, (1,)), (False, ())):
        room = quick_room()
        room.place("h8")
        room.place("i9")
        room.close_page(1) if leaves else room.do(1, RESIGN)
        room.wait(31)
        assert (room.result[0], room.snapshot.progress.walked_out) == ((0,), blamed)


def test_leaving_a_table_to_a_bot_is_a_walk_out(quick_room):
    room = quick_room("pig", seats=3)
    room.do(0, LEAVE)
    room.do(0, {"type": "roll"})
    room.do(1, ABORT)
    assert room.snapshot.progress.walked_out == (0, 1)
