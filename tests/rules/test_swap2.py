import pytest

from games.rules import Illegal
from games.rules.caro.model import Choose, Extend
from tests.support.games.positions import CARO, after, do, put


def opened(first=0):
    return after("standard", "h8 h9 i8", opening="swap2", first=first)


@pytest.mark.parametrize("first", [0, 1])
def test_the_opener_places_three_stones_and_the_other_chooses(first):
    assert CARO.to_act(after("standard", "h8 h9", opening="swap2", first=first)) == (first,)
    assert CARO.to_act(opened(first)) == (1 - first,)
    assert [choice.id for choice in CARO.choices(opened(first), 1 - first)] == [
        "black",
        "white",
        "extend",
    ]


@pytest.mark.parametrize(("colour", "black"), [("black", 1), ("white", 0)])
def test_white_moves_after_the_choice(colour, black):
    state = do(opened(), Choose(colour))
    assert (state.black, CARO.to_act(state)) == (black, (1 - black,))


@pytest.mark.parametrize(("colour", "black"), [("black", 0), ("white", 1)])
def test_two_more_stones_hand_the_choice_back(colour, black):
    state = put(put(do(opened(), Extend()), "a1"), "a2")
    assert CARO.to_act(state) == (0,)
    with pytest.raises(Illegal):
        do(state, Extend())
    state = do(state, Choose(colour))
    assert (state.black, CARO.to_act(state)) == (black, (1 - black,))


def test_the_winner_is_the_seat_that_holds_the_colour():
    state = do(opened(), Choose("black"))
    for at in ["a1", "j8", "a3", "k8", "a5", "l8"]:
        state = put(state, at)
    assert CARO.result(state).winners == (1,)


def test_steps_out_of_order_are_refused():
    with pytest.raises(Illegal, match="Pick a side"):
        put(opened(), "a1")
    for action in (Choose("black"), Extend()):
        with pytest.raises(Illegal):
            do(after("standard", "h8"), action)
