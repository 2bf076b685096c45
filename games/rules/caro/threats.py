"""What a stone would threaten, derived from the win rule so that every rule is covered."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import cache, lru_cache

from games.rules.caro import renju
from games.rules.caro.board import (
    BLACK,
    EMPTY,
    REACH,
    WHITE,
    Board,
    opponent,
    run_through_middle,
    with_stone,
)
from games.rules.caro.winning import Rule, judge_run


class Shape(IntEnum):
    NOTHING = 0
    TWO = 1
    OPEN_TWO = 2
    THREE = 3
    OPEN_THREE = 4
    FOUR = 5
    OPEN_FOUR = 6
    FIVE = 7


_ONE_STONE_BEFORE = {
    Shape.OPEN_FOUR: Shape.OPEN_THREE,
    Shape.FOUR: Shape.THREE,
    Shape.OPEN_THREE: Shape.OPEN_TWO,
    Shape.THREE: Shape.TWO,
}
_SHAPE_WORTH = (0, 4, 16, 20, 70, 80, 20_000, 1_000_000)

WIN = _SHAPE_WORTH[Shape.FIVE]
UNSTOPPABLE = _SHAPE_WORTH[Shape.OPEN_FOUR]
FOUR_THREE = 5_000
DOUBLE_THREE = 1_000


def _wins(rule: Rule, line: bytes) -> bool:
    colour = line[REACH]
    first, last = run_through_middle(line)
    ends = line[max(first - 1, 0) : first] + line[last + 1 : last + 2]
    return judge_run(rule, colour, last - first + 1, ends.count(opponent(colour))) == "five"


def _extensions(line: bytes) -> list[bytes]:
    colour = line[REACH]
    longer = []
    for side in (range(REACH - 1, 0, -1), range(REACH + 1, 2 * REACH)):
        for index in side:
            if line[index] == EMPTY:
                longer.append(with_stone(line, index, colour))
            elif line[index] != colour:
                break
    return longer


@lru_cache(maxsize=400_000)
def _shape(rule: Rule, line: bytes) -> Shape:
    if _wins(rule, line):
        return Shape.FIVE
    if line.count(line[REACH], 1, -1) < 2:
        return Shape.NOTHING
    longer = _extensions(line)
    if fives := sum(_wins(rule, extension) for extension in longer):
        return Shape.OPEN_FOUR if fives > 1 else Shape.FOUR
    best = Shape.NOTHING
    for extension in longer:
        best = max(best, _shape(rule, extension))
        if best == Shape.OPEN_FOUR:
            break
    return _ONE_STONE_BEFORE.get(best, Shape.NOTHING)


@lru_cache(maxsize=400_000)
def _shapes_of_gap(rule: Rule, line: bytes) -> tuple[Shape, Shape]:
    black, white = (_shape(rule, with_stone(line, REACH, colour)) for colour in (BLACK, WHITE))
    return black, white


@cache
def _worth(shapes: tuple[Shape, ...]) -> int:
    fours, threes = shapes.count(Shape.FOUR), shapes.count(Shape.OPEN_THREE)
    worth = sum(_SHAPE_WORTH[shape] for shape in shapes)
    if fours > 1:
        return worth + UNSTOPPABLE
    if fours and threes:
        return worth + FOUR_THREE
    return worth + DOUBLE_THREE if threes > 1 else worth


class Threats:
    """A board that keeps, for each empty point near the stones, the shapes it would make."""

    def __init__(self, board: Board, rule: Rule) -> None:
        self.board = board
        self.rule = rule
        self._shapes: dict[int, tuple[tuple[Shape, ...], ...]] = {}
        stones = board.holding(BLACK) + board.holding(WHITE)
        for point in {point for stone in stones for point in self.around(stone, 2)}:
            self._read(point)

    def around(self, stone: int, distance: int) -> list[int]:
        """The empty points on the four lines through a stone."""
        cells = self.board.cells
        return [
            point
            for step in self.board.grid.steps
            for point in range(stone - distance * step, stone + distance * step + 1, step)
            if cells[point] == EMPTY
        ]

    def _read(self, point: int) -> None:
        board = self.board
        both = (_shapes_of_gap(self.rule, board.line(point, step)) for step in board.grid.steps)
        self._shapes[point] = tuple(zip(*both, strict=True))

    @contextmanager
    def trying(self, point: int, colour: int) -> Iterator[None]:
        saved, self._shapes = self._shapes, dict(self._shapes)
        self.board.cells[point] = colour
        try:
            self._shapes.pop(point, None)
            known = (near for near in self.around(point, REACH) if near in saved)
            for near in {*known, *self.around(point, 2)}:
                self._read(near)
            yield
        finally:
            self.board.cells[point] = EMPTY
            self._shapes = saved

    def points(self) -> list[int]:
        return list(self._shapes)

    def is_legal(self, point: int, colour: int) -> bool:
        return self.rule != "renju" or colour != BLACK or not renju.foul_at(self.board, point)

    def worth(self, point: int, colour: int) -> int:
        worth = _worth(self._shapes[point][colour - BLACK])
        return worth if worth < DOUBLE_THREE or self.is_legal(point, colour) else 0

    def making(self, shape: Shape, colour: int) -> list[int]:
        """The legal points where a colour makes this shape or a better one, best first."""
        side = colour - BLACK
        found = [point for point, shapes in self._shapes.items() if max(shapes[side]) >= shape]
        legal = (point for point in found if self.is_legal(point, colour))
        return sorted(legal, key=lambda point: -self.worth(point, colour))

    def answers_to_four(self, colour: int) -> list[int]:
        """The legal points that leave the opponent no five to complete."""
        other = opponent(colour)
        fives = self.making(Shape.FIVE, other)
        if self.rule not in ("caro", "caro-exact"):
            return fives if len(fives) == 1 and self.is_legal(fives[0], colour) else []
        # Under Caro a five can also be spoilt by closing its far end.
        answers = []
        for point in set(self.around(fives[0], REACH)):
            self.board.cells[point] = colour
            if not any(self._completes_five(five, other) for five in fives if five != point):
                answers.append(point)
            self.board.cells[point] = EMPTY
        return answers

    def _completes_five(self, point: int, colour: int) -> bool:
        lines = (self.board.line(point, step) for step in self.board.grid.steps)
        return any(_shapes_of_gap(self.rule, line)[colour - BLACK] == Shape.FIVE for line in lines)
