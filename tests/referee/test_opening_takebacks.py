"""Takebacks across the steps of five in a row's openings, which change sides and add fields."""

from random import Random

import pytest

from games.rules.codec import to_data


@pytest.mark.parametrize("opening", ["even", "swap2", "pro", "taraguchi10", "soosyrv8"])
def test_every_step_can_be_taken_back(make_room, opening):
    for seed in range(4):
        room, random = make_room(options={"rule": "renju", "opening": opening}), Random(seed)
        while len((before := room.snapshot.state).moves) < 7:
            (seat,) = room.snapshot.to_act
            action = to_data(random.choice(room.snapshot.game.choices(before, seat)).action)
            room.do(seat, action)
            room.agree(seat, "takeback")
            assert room.snapshot.state == before
            room.do(seat, action)
