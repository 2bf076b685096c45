"""The engine in the openings. With a distant deadline only its node limits stop it."""

import time
from random import Random

import pytest

from games.rules import Thinking
from games.rules.caro.model import Choose, Declare, OfferFifths
from games.rules.codec import to_data
from tests.support.games.positions import CARO, after, do, put


@pytest.fixture
def answer(engine):
    from games.five.engine import player
    from games.five.engine.engine import shared_engine

    def answer(state, seed=0, seconds=60):
        shared_engine().forget()
        (seat,) = CARO.to_act(state)
        thinking = Thinking("medium", Random(seed), time.monotonic() + seconds)
        return player.bot(to_data(CARO.view(state, seat)), seat, thinking)

    return answer


def taraguchi(moves):
    state = after("renju", "", opening="taraguchi10")
    for at in moves.split():
        state = put(do(state, Choose("white")) if state.moves else state, at)
    return state


def soosyrv(moves):
    *three, fourth = moves.split()
    return put(do(after("renju", " ".join(three), opening="soosyrv8"), Choose("white")), fourth)


@pytest.mark.parametrize("seconds", [-1, 0.02])
@pytest.mark.parametrize(
    ("opening", "size"),
    [("pro", 15), ("pro", 20), ("pro", 30), ("taraguchi10", 15), ("soosyrv8", 15)],
)
def test_it_gets_through_every_opening_however_short_of_time(answer, opening, size, seconds):
    for seed in range(4):
        state = after("renju", "", size, opening)
        while state.phase != "play":
            state = do(state, answer(state, seed, seconds))
        assert len(state.moves) == (3 if opening == "pro" else 5)


def test_it_offers_ten_only_when_all_ten_are_good(answer):
    lopsided = taraguchi("h8 i9 i7 e11")
    assert len(do(lopsided, answer(lopsided)).fifths) == 10
    assert answer(taraguchi("h8 h9 f6 i9")) == Choose("white")


def test_it_picks_the_weakest_fifth_move(answer):
    state = do(do(soosyrv("h8 h9 i9 g7"), Declare(3)), Choose("black"))
    assert answer(do(state, OfferFifths(("i8", "a15", "i7")))).at == "a15"


def test_the_declared_number_decides_which_side_it_takes(answer):
    state = soosyrv("h8 i9 j10 j8")
    assert answer(do(state, Declare(1))) == Choose("black")
    assert answer(do(state, Declare(8))) == Choose("white")
    assert 1 < answer(state).count < 8


def test_it_plays_on_after_a_pass_and_analyses_the_position(answer):
    from games.five.engine.analysis import analyse
    from games.five.engine.questions import Query

    state = after("renju", "h8 a1 i8 a3 j8 a5 k8 pass")
    assert answer(state).at in ("g8", "l8")
    assert analyse(Query(15, "renju", state.moves, 0)).forced_win in (("g8",), ("l8",))
