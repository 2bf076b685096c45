"""What must hold of the network's score, whatever its weights."""

from random import Random
from typing import get_args

import pytest

from games.five.engine.board import Position
from games.five.engine.core.layout import point_at
from games.rules.caro.winning import Rule


def scattered(seed, count=12):
    """Stones in the middle of the usual board."""
    return Random(seed).sample([(x, y) for x in range(5, 10) for y in range(5, 10)], count)


def position(rule, size, cells):
    points = tuple(point_at(*cell) for cell in cells)
    return Position(rule, size, size, points[::2], points[1::2], len(points) % 2)


def score(engine, given):
    engine.set_up(given)
    return engine.search(depth=0).score


@pytest.mark.parametrize("rule", get_args(Rule))
def test_turning_or_mirroring_the_board_keeps_the_score(engine, rule):
    found = set()
    for cells in map(scattered, range(10)):
        images = (cells, [(y, x) for x, y in cells], [(14 - x, y) for x, y in cells])
        (same,) = {score(engine, position(rule, 15, image)) for image in images}
        found.add(same)
    assert len(found) > 5


@pytest.mark.parametrize("rule", ["freestyle", "caro"])
def test_swapping_the_colours_keeps_the_score(engine, rule):
    for given in (position(rule, 15, scattered(seed)) for seed in range(10)):
        swapped = Position(rule, 15, 15, given.white, given.black, 1 - given.mover)
        assert score(engine, swapped) == pytest.approx(score(engine, given), abs=1)


def test_empty_space_far_from_the_stones_does_not_count(engine):
    for cells in map(scattered, range(10)):
        shifted = [[(x + shift, y + shift) for x, y in cells] for shift in (6, 9)]
        on_27, on_30 = map(position, ("freestyle",) * 2, (27, 30), shifted)
        assert score(engine, on_27) == score(engine, on_30)
