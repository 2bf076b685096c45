import time
from random import Random
from typing import get_args

import pytest

from games.five.engine.questions import Query
from games.five.lessons.course.catalogue import LESSONS
from games.five.lessons.course.goals import PickSide
from games.rules import Thinking
from games.rules.caro.winning import Rule
from games.rules.codec import to_data
from tests.support.games.positions import CARO, after, do, position, put

RULES = get_args(Rule)


@pytest.fixture
def answer(engine):
    from games.five.engine import player

    def answer(state, level, seed=0, seconds=0.05):
        (seat,) = CARO.to_act(state)
        thinking = Thinking(level, Random(seed), time.monotonic() + seconds)
        return player.bot(to_data(CARO.view(state, seat)), seat, thinking)

    return answer


def finish(answer, state, levels, seed, seconds):
    """The rules raise on any illegal move."""
    while not CARO.result(state):
        level = levels[CARO.to_act(state)[0]]
        state = do(state, answer(state, level, seed * 1000 + len(state.moves), seconds))
    return state


@pytest.mark.parametrize("rule", RULES)
def test_every_level_takes_a_win_and_blocks_a_four(answer, rule):
    blocks = {"l8", "m8"} if rule.startswith("caro") else {"l8"}
    for seed, level in enumerate(CARO.bot_levels * 2):
        assert answer(position(rule, "h8 i8 j8 k8", "g8 a1 a2 a3"), level, seed).at == "l8"
        assert answer(position(rule, "h8 i8 j8 k8", "g8 a1 a3"), level, seed).at in blocks
        six = position(rule, "c8 d8 e8 g8 h8", "o1 o2 o3 o4 a15")
        assert answer(six, level, seed).at == ("f8" if rule in ("freestyle", "caro") else "o5")


def test_low_levels_overlook_threes_but_stay_near_the_stones(answer):
    state, blocks = after("freestyle", "h8 h9 i8 i10 j8"), {"f8", "g8", "k8", "l8"}
    replies = {
        level: [answer(state, level, seed).at for seed in range(40)]
        for level in ("1", "easy", "medium")
    }
    missed = {level: sum(at not in blocks for at in made) for level, made in replies.items()}
    assert 40 > missed["1"] > missed["easy"] > missed["medium"] == 0
    assert all("d" <= at[0] <= "n" and 4 <= int(at[1:]) <= 14 for at in replies["1"])


@pytest.mark.parametrize("size", [15, 19, 20, 30])
@pytest.mark.parametrize("rule", RULES)
def test_whole_games_are_legal_with_little_or_no_time(answer, rule, size):
    for seed, levels in enumerate([("1", "3"), ("8", "easy"), ("5", "hard")]):
        start = after(rule, "", size, "swap2" if seed else "free")
        state = finish(answer, start, levels, seed, seconds=0.002 if seed else -1)
        assert state.ending in ("five", "no_moves")


def test_a_lost_black_plays_on_without_fouling(answer):
    # White's four can be blocked only on h8, where Black would make two threes.
    state = position("renju", "f8 g8 h9 h10 c3", "d4 e5 f6 a1 g7")
    assert "h8" in state.fouls
    for level in CARO.bot_levels:
        assert put(state, answer(state, level).at).moves[-1] != "h8"


@pytest.mark.parametrize("pair", [("easy", "1"), ("3", "easy"), ("medium", "3"), ("5", "medium")])
def test_a_level_beats_the_one_below(answer, pair):
    games = [finish(answer, after("freestyle", "", first=n % 2), pair, n, 60) for n in range(40)]
    assert sum(CARO.result(game).winners == (0,) for game in games) > 24


def test_games_vary(answer):
    def opening(seed):
        state = after("freestyle", "h8")
        for _ in range(5):
            state = do(state, answer(state, "6", seed, 60))
        return state.moves

    assert len({opening(seed) for seed in range(10)}) >= 6


@pytest.mark.parametrize(
    "step", [s for s in LESSONS["swap2"].steps if isinstance(s.goal, PickSide)]
)
def test_in_swap2_it_takes_the_side_that_the_lesson_calls_stronger(answer, step):
    state = after(step.rule, " ".join(step.moves), opening="swap2")
    assert answer(state, "medium").colour == step.goal.stronger


def test_analysis_gives_distinct_lines_and_calls_only_a_proved_win_forced(engine):
    from games.five.engine.analysis import analyse

    assert [line.moves[0] for line in analyse(Query(15, "caro", (), 0.05, lines=3)).lines] == ["h8"]
    even = analyse(Query(15, "renju", ("h8", "h9"), 0.1, lines=3))
    assert even.forced_win is None
    assert len({line.moves[0] for line in even.lines}) == 3
    assert [line.chance for line in even.lines] == sorted(
        (x.chance for x in even.lines), reverse=True
    )
    state = position("caro", "h8 i8 j9 j10", "a1 a15 o1 o15")
    won = analyse(Query(15, "caro", state.moves, 20))
    assert (won.lines[0].chance, won.lines[0].moves) == (1, won.forced_win)
    assert CARO.result(after("caro", " ".join(state.moves + won.forced_win))).winners == (0,)


@pytest.mark.parametrize("rule", RULES)
def test_analysis_finds_a_short_win_even_when_it_gets_no_time(engine, rule):
    from games.five.engine.analysis import analyse

    found = analyse(Query(15, rule, ("h8", "a1", "i8", "a3", "j8", "a5"), 0))
    assert found.forced_win[0] in ("g8", "k8")
