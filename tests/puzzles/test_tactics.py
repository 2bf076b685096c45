"""The search for the shortest win by threats."""

from random import Random
from typing import get_args

import pytest

from benchmarks.puzzles.checker import Table
from games.five.tactics.lines import FIVE, members
from games.five.tactics.position import Position
from games.five.tactics.search import Search, TooHard
from games.rules.caro import renju
from games.rules.caro.board import colour_of_move
from games.rules.caro.winning import Rule


def after(rule, moves, size=15):
    return Position.after(rule, size, moves.split())


def shortest(position, threes=False, most=8):
    return Search(threes=threes, positions=100_000).shortest_win(position, most)


def crowded(rule, random):
    """Random legal stones in a small patch, often at an edge, with no five on the way."""
    position, moves = after(rule, ""), []
    left, bottom = random.choice((0, 4, 7)), random.choice((0, 4, 7))
    patch = [f"{'abcdefghijklmno'[left + x]}{bottom + y + 1}" for x in range(8) for y in range(8)]
    for name in random.sample(patch, random.randint(14, 30)):
        point = position.layout.points[name]
        if position.legal(1 << point, position.mover) and not position.makes_five(point):
            position = position.then(point)
            moves.append(name)
    return position, moves


@pytest.mark.parametrize("rule", get_args(Rule))
@pytest.mark.parametrize(
    ("threes", "most", "positions"),
    [(False, 6, 80), pytest.param(True, 4, 60, marks=pytest.mark.slow)],
)
def test_it_finds_the_same_depth_as_the_independent_checker(rule, threes, most, positions):
    random, depths = Random(rule), set()
    for _ in range(positions):
        position, moves = crowded(rule, random)
        table, colour = Table(rule, 15, moves), colour_of_move(len(moves))
        expected = next((n for n in range(1, most + 1) if table.wins(colour, n, threes)), None)
        assert shortest(position, threes, most) == expected, moves
        depths.add(expected)
    assert {None, 2, 3} <= depths


def test_it_knows_the_same_fouls_as_the_rules():
    random, seen = Random(0), set()
    for _ in range(300):
        position, moves = crowded("renju", random)
        empty, fouls = position.empty(), renju.fouls(position.board())
        assert set(position.names(members(empty ^ position.legal(empty, 0)))) == set(fouls), moves
        seen |= set(fouls.values())
    assert seen == {"overline", "double_four", "double_three"}


def test_a_three_with_a_distant_block_is_not_open_under_the_caro_rule():
    moves = "i7 i12 i8 a1 i10 a3"
    assert shortest(after("freestyle", moves)) == 2
    assert shortest(after("caro", moves)) is None


def test_closing_one_end_from_a_distance_answers_a_three_under_the_caro_rule():
    position = after("caro-exact", "j7 f10 i8 h10 j10 h9 j9 j11 i10 k10 i7")
    assert Search(threes=True, positions=10_000).longest_defence(position, 3) is None


def test_six_in_a_row_is_no_win_where_it_must_be_exactly_five():
    moves = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3"
    assert after("freestyle", moves).marked(FIVE, 0)
    assert not after("standard", moves).marked(FIVE, 0)


def test_the_defenders_fours_lengthen_a_win_by_threes():
    attack = "g8 {} h8 {} i9 {} i10 {}"
    assert shortest(after("freestyle", attack.format("a1", "o1", "a15", "o15")), True) == 3
    assert shortest(after("freestyle", attack.format("a1", "a2", "a3", "o15")), True) == 4


def test_it_works_in_the_far_corner_of_a_large_board():
    assert shortest(after("freestyle", "s19 a1 r18 a3 q17 a5", size=20)) == 2


def test_a_search_gives_up_at_its_limit():
    position = after("freestyle", "g8 a1 h8 a2 i9 a3 i10 o15")
    with pytest.raises(TooHard):
        Search(threes=True, positions=3).shortest_win(position)
