"""A position that knows its threats. A set of points is an integer, with a bit for each point."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.five.tactics.lines import (
    FIVE,
    FOUR,
    MARKS,
    OPEN_FOUR,
    OPEN_THREE,
    OVERLINE,
    STOPS_FIVE,
    STOPS_FOUR,
    members,
    read_line,
)
from games.rules.caro import renju
from games.rules.caro.board import BLACK, PASS, WHITE, Board, grid_of
from games.rules.caro.winning import Rule

#: A side is 0 for Black and 1 for White.
COLOUR_OF_SIDE = (BLACK, WHITE)


class _Line:
    """A row, column or diagonal."""

    def __init__(self, rule: Rule, area: int, points: list[int]) -> None:
        self.rule, self.area, self.points = rule, area, points
        self.cells = sum(1 << point for point in points)
        self.stones = self.cells | self.cells << area
        layers = range(2 * len(MARKS))
        self.elsewhere = sum(((1 << area) - 1 ^ self.cells) << area * layer for layer in layers)
        self.place_of = {point: place for place, point in enumerate(points)}


@lru_cache(maxsize=30_000)
def _marks_on(line: _Line, stones: int) -> int:
    area, points, held = line.area, line.points, [0, 0]
    for stone in members(stones):
        held[stone // area] |= 1 << line.place_of[stone % area]
    marks = 0
    for side, colour in enumerate(COLOUR_OF_SIDE):
        if held[side].bit_count() > 1:
            for mark, place in read_line(
                line.rule, colour, len(points), held[side], held[1 - side]
            ):
                marks |= 1 << (2 * mark + side) * area + points[place]
    return marks


@cache
class _Layout:
    def __init__(self, rule: Rule, size: int) -> None:
        grid = grid_of(size)
        self.rule, self.size, self.area = rule, size, size * size
        self.everywhere = (1 << self.area) - 1
        self.cells = sorted(grid.names)
        self.names = [grid.names[cell] for cell in self.cells]
        self.points = {name: point for point, name in enumerate(self.names)}
        self.lines: list[list[_Line]] = [[] for _ in self.cells]
        for step in grid.steps:
            for first in (cell for cell in self.cells if cell - step not in grid.names):
                points: list[int] = []
                while (cell := first + len(points) * step) in grid.names:
                    points.append(self.points[grid.names[cell]])
                line = _Line(rule, self.area, points)
                for point in points:
                    self.lines[point].append(line)


class Position:
    """Immutable. `stones` holds Black's points and then White's, and `marks` those of `lines`."""

    __slots__ = ("_anywhere", "_marks", "layout", "mover", "stones")

    def __init__(self, layout: _Layout, stones: int, mover: int, marks: tuple[int, ...]) -> None:
        self.layout, self.stones, self.mover, self._marks = layout, stones, mover, marks
        self._anywhere = marks[0] | marks[1] | marks[2] | marks[3]

    @classmethod
    def after(cls, rule: Rule, size: int, moves: Sequence[str]) -> "Position":
        position = cls(_Layout(rule, size), 0, 0, (0, 0, 0, 0))
        for name in moves:
            points = position.layout.points
            position = position.passed() if name == PASS else position.then(points[name])
        return position

    def then(self, point: int) -> "Position":
        layout = self.layout
        stones = self.stones | 1 << point + layout.area * self.mover
        # Written out, because a loop here makes every search a third slower.
        (a, b, c, d), (one, two, three, four) = layout.lines[point], self._marks
        marks = (
            one & a.elsewhere | _marks_on(a, stones & a.stones),
            two & b.elsewhere | _marks_on(b, stones & b.stones),
            three & c.elsewhere | _marks_on(c, stones & c.stones),
            four & d.elsewhere | _marks_on(d, stones & d.stones),
        )
        return Position(layout, stones, 1 - self.mover, marks)

    def passed(self) -> "Position":
        return Position(self.layout, self.stones, 1 - self.mover, self._marks)

    def names(self, points: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.layout.names[point] for point in points)

    def held(self, side: int) -> int:
        return self.stones >> self.layout.area * side & self.layout.everywhere

    def empty(self) -> int:
        return self.layout.everywhere ^ self.held(0) ^ self.held(1)

    def marked(self, mark: int, side: int) -> int:
        layout = self.layout
        return self._anywhere >> (2 * mark + side) * layout.area & layout.everywhere

    def by_direction(self, mark: int, side: int) -> list[int]:
        shift, everywhere = (2 * mark + side) * self.layout.area, self.layout.everywhere
        return [marks >> shift & everywhere for marks in self._marks]

    def marked_twice(self, mark: int, side: int) -> int:
        a, b, c, d = self.by_direction(mark, side)
        return a & b | c & d | (a | b) & (c | d)

    def board(self) -> Board:
        board = Board(self.layout.size)
        for side, colour in enumerate(COLOUR_OF_SIDE):
            for point in members(self.held(side)):
                board.cells[self.layout.cells[point]] = colour
        return board

    def has_fouls(self, side: int) -> bool:
        return side == 0 and self.layout.rule == "renju"

    def legal(self, points: int, side: int) -> int:
        """These empty points, less the fouls."""
        if not points or not self.has_fouls(side):
            return points
        suspects = self.marked(OVERLINE, side) | self.marked(OPEN_FOUR, side)
        suspects |= self.marked_twice(FOUR, side) | self.marked_twice(OPEN_THREE, side)
        if suspects := suspects & points:
            board = self.board()
            for point in members(suspects):
                if renju.foul_at(board, self.layout.cells[point]):
                    points ^= 1 << point
        return points

    def winning_fours(self, side: int) -> int:
        """Where a stone would make an open four, or two fours."""
        if not self.marked(FOUR, side):
            return 0
        return self.legal(self.marked(OPEN_FOUR, side) | self.marked_twice(FOUR, side), side)

    def blocks(self) -> int:
        """Every point that might stop the opponent's five. In Caro there is its far end too."""
        return self.legal(self.marked(STOPS_FIVE, 1 - self.mover), self.mover)

    def spoilers(self, fours: int) -> int:
        """Every point that might stop all of these winning fours of the opponent's."""
        attacker, found = 1 - self.mover, self.empty()
        if self.has_fouls(attacker):
            # A white stone far away can make a false three real, and so the four a foul.
            fours &= ~self.marked_twice(OPEN_THREE, attacker)
        stops = self.by_direction(STOPS_FOUR, attacker)
        for point in members(fours):
            a, b, c, d = self.layout.lines[point]
            found &= (
                stops[0] & a.cells | stops[1] & b.cells | stops[2] & c.cells | stops[3] & d.cells
            )
        return self.legal(found, self.mover)

    def makes_five(self, point: int) -> bool:
        return bool(self.marked(FIVE, self.mover) >> point & 1)
