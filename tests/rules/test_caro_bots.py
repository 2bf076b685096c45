import time
from random import Random
from typing import get_args

import pytest

from games.rules import Thinking
from games.rules.caro.winning import Rule
from games.rules.codec import to_data
from tests.support.games.positions import CARO, after, do, position, put

LEVELS = CARO.bot_levels


def answer(state, level, seed=0, seconds=0.3):
    (seat,) = CARO.to_act(state)
    thinking = Thinking(level, Random(seed), time.monotonic() + seconds)
    return CARO.bot(to_data(CARO.view(state, seat)), seat, thinking)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", get_args(Rule))
def test_a_bot_takes_a_win_and_blocks_a_four(rule, level):
    assert answer(position(rule, "h8 i8 j8 k8", "g8 a1 a2 a3"), level).at == "l8"
    blocks = {"l8", "m8"} if rule.startswith("caro") else {"l8"}
    assert answer(position(rule, "h8 i8 j8 k8", "g8 a1 a3"), level).at in blocks


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", get_args(Rule))
def test_bots_know_whether_six_wins(rule, level):
    state = position(rule, "c8 d8 e8 g8 h8", "o1 o2 o3 o4 a15")
    assert answer(state, level).at == ("f8" if rule in ("freestyle", "caro") else "o5")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_count_on_a_five_that_is_blocked_at_both_ends(level):
    assert answer(position("caro", "d8 e8 g8 h8 a15 c15", "c8 i8 o1 o2 o3 o4"), level).at == "o5"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_an_open_three_is_answered(level):
    assert answer(after("freestyle", "h8 a1 i8 a15 j8"), level).at in {"f8", "g8", "k8", "l8"}


def test_hard_converts_a_forced_win():
    state = position("freestyle", "c3 d3 e3 f5 f6 g4 h5 l12", "b3 a15 c15 e15 g15 i15 k15 m15")
    for _ in range(5):
        state = do(state, answer(state, "hard", seconds=5))
        if CARO.result(state):
            break
        state = do(state, answer(state, "medium"))
    assert CARO.result(state).winners == (0,)


def test_medium_beats_easy_in_most_games():
    wins = 0
    for seed in range(12):
        state = after("freestyle", "", first=seed % 2)
        while not CARO.result(state):
            level = ("medium", "easy")[CARO.to_act(state)[0]]
            state = do(state, answer(state, level, seed * 1000 + len(state.moves)))
        wins += CARO.result(state).winners == (0,)
    assert wins >= 9


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_no_time_still_plays_a_legal_move(level):
    state = position("renju", "f8 i8 h9 h10", "a1 a3 a5 a7")
    assert put(state, answer(state, level, seconds=-1).at).moves[-1] != "h8"
