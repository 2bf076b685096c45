"""Black's fouls in Renju."""

from functools import lru_cache
from typing import Literal, NamedTuple

from games.rules.caro.board import BLACK, EMPTY, REACH, Board, run_through_middle, with_stone

Foul = Literal["overline", "double_four", "double_three"]


class _Reading(NamedTuple):
    """What a black stone in the middle of one line makes."""

    run: int
    fours: int
    #: Offsets from the middle at which one more stone makes a straight four.
    straight_four_at: tuple[int, ...]


def _run_length(line: bytes) -> int:
    first, last = run_through_middle(line)
    return last - first + 1


def _gaps(line: bytes) -> list[int]:
    return [index for index in range(1, 2 * REACH) if line[index] == EMPTY]


def _completions(line: bytes) -> list[int]:
    return [gap for gap in _gaps(line) if _run_length(with_stone(line, gap, BLACK)) == 5]


def _is_straight_four(line: bytes) -> bool:
    return _run_length(line) == 4 and len(_completions(line)) == 2


@lru_cache(maxsize=50_000)
def _read(empty_line: bytes) -> _Reading:
    line = with_stone(empty_line, REACH, BLACK)
    run = _run_length(line)
    if run >= 5 or line.count(BLACK) < 3:
        return _Reading(run, 0, ())
    if completions := _completions(line):
        return _Reading(run, 1 if _is_straight_four(line) else len(completions), ())
    extensions = (gap for gap in _gaps(line) if _is_straight_four(with_stone(line, gap, BLACK)))
    return _Reading(run, 0, tuple(gap - REACH for gap in extensions))


def _judge(board: Board, point: int) -> Foul | Literal["five"] | None:
    steps = board.grid.steps
    readings = [_read(board.line(point, step)) for step in steps]
    runs = [reading.run for reading in readings]
    if 5 in runs:
        return "five"
    if max(runs) > 5:
        return "overline"
    if sum(reading.fours for reading in readings) >= 2:
        return "double_four"
    threes = [
        [point + offset * step for offset in reading.straight_four_at]
        for step, reading in zip(steps, readings, strict=True)
        if reading.straight_four_at
    ]
    if len(threes) < 2:
        return None
    # A three is real only if Black could extend it, neither fouling nor making five.
    board.cells[point] = BLACK
    real = sum(any(_judge(board, end) is None for end in three) for three in threes)
    board.cells[point] = EMPTY
    return "double_three" if real >= 2 else None


def foul_at(board: Board, point: int) -> Foul | None:
    """The foul that Black would commit on an empty point."""
    verdict = _judge(board, point)
    return None if verdict == "five" else verdict


def fouls(board: Board) -> dict[str, Foul]:
    cells, grid = board.cells, board.grid
    # Every foul has a black stone within two cells along one of its lines.
    near = {
        stone + distance * step
        for stone in board.holding(BLACK)
        for step in grid.steps
        for distance in (-2, -1, 1, 2)
    }
    return {
        grid.names[point]: foul
        for point in sorted(near)
        if cells[point] == EMPTY and (foul := foul_at(board, point))
    }
