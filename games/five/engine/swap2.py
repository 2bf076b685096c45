"""The Swap2 opening: setting out stones that favour nobody, and picking a side."""

import time
from random import Random

from games.five.engine.board import Position
from games.five.engine.core.layout import column_and_row, point_at
from games.five.engine.engine import Engine
from games.five.engine.strongest import best_move

_FIRST_NODES = 300
_SPREAD = 3


def free_around(position: Position, point: int) -> list[int]:
    column, row = column_and_row(point)
    taken = {*position.stones, *position.dead}
    near = (
        point_at(x, y)
        for x in range(max(0, column - _SPREAD), min(position.width, column + _SPREAD + 1))
        for y in range(max(0, row - _SPREAD), min(position.height, row + _SPREAD + 1))
    )
    return [point for point in near if point not in taken]


def opening_stone(engine: Engine, position: Position, random: Random, deadline: float) -> int:
    """The third and the fifth stone even the game out. The others are there for variety."""
    count = len(position.stones)
    points = free_around(position, position.white[-1] if position.white else position.centre)
    random.shuffle(points)
    return most_even(engine, position, points, deadline) if count in (2, 4) else points[0]


def most_even(engine: Engine, position: Position, points: list[int], deadline: float) -> int:
    def imbalance(point: int) -> int:
        engine.set_up(position.then(point))
        return abs(engine.search(nodes=nodes).score)

    # Each round looks twice as hard at the more even half, and so takes as long as the last.
    nodes = _FIRST_NODES
    while len(points) > 1:
        began = time.monotonic()
        points = sorted(points, key=imbalance)[: len(points) // 2]
        nodes *= 2
        if 2.5 * time.monotonic() - 1.5 * began > deadline:
            break
    return points[0]


def white_move(engine: Engine, position: Position, deadline: float) -> int | None:
    """White's best move if White, who is to move, stands better. None means to take Black."""
    engine.set_up(position)
    choice = best_move(engine, deadline)
    return choice.point if choice.score > 0 else None
