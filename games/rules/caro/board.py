"""A square board of stones, and the names of its points."""

from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_lowercase, digits

EMPTY, BLACK, WHITE, EDGE = 0, 1, 2, 3

#: How far along a line a stone's meaning reaches: four more stones, and the cell that ends them.
REACH = 5

#: Stands in a list of moves for a turn without a stone, so that the colours still alternate.
PASS = "pass"

#: The names of the widest board's columns, from the left.
COLUMNS = (*ascii_lowercase, "aa", "ab", "ac", "ad")
_COLUMN_NUMBERS = {letters: number for number, letters in enumerate(COLUMNS)}


def point_name(column: int, row: int) -> str:
    """Both count from 0, at the bottom left."""
    return f"{COLUMNS[column]}{row + 1}"


def coordinates(name: str) -> tuple[int, int]:
    """The column and row of a point, both from 0."""
    letters = name.rstrip(digits)
    return _COLUMN_NUMBERS[letters], int(name[len(letters) :]) - 1


def opponent(colour: int) -> int:
    return BLACK + WHITE - colour


def colour_of_move(index: int) -> int:
    return WHITE if index % 2 else BLACK


def stones_of(moves: Sequence[str]) -> tuple[list[str], list[str]]:
    """Black's and White's."""
    return [at for at in moves[::2] if at != PASS], [at for at in moves[1::2] if at != PASS]


class Grid:
    """Numbers the points of one board size inside a margin, so no line needs a bounds check."""

    def __init__(self, size: int) -> None:
        self.size = size
        width = size + REACH
        self.steps = (1, width, width + 1, width - 1)
        first = REACH * (width + 1)
        self.names = {
            first + row * width + column: point_name(column, row)
            for row in range(size)
            for column in range(size)
        }
        self.points = {name: point for point, name in self.names.items()}
        self.centre = first + size // 2 * (width + 1)
        cells = range(max(self.names) + first + 1)
        self.blank = bytes(EMPTY if cell in self.names else EDGE for cell in cells)


grid_of = cache(Grid)


class Board:
    def __init__(self, size: int, black: Iterable[str] = (), white: Iterable[str] = ()) -> None:
        self.grid = grid_of(size)
        self.cells = bytearray(self.grid.blank)
        for colour, names in ((BLACK, black), (WHITE, white)):
            for name in names:
                self.cells[self.grid.points[name]] = colour

    @classmethod
    def after(cls, size: int, moves: Sequence[str]) -> "Board":
        return cls(size, *stones_of(moves))

    def holding(self, content: int) -> list[int]:
        cells = self.cells
        return [point for point in self.grid.names if cells[point] == content]

    def line(self, point: int, step: int) -> bytes:
        """The cells within `REACH` of a point along one direction, the point in the middle."""
        return bytes(self.cells[point - REACH * step : point + REACH * step + 1 : step])


def with_stone(line: bytes, index: int, colour: int) -> bytes:
    return line[:index] + bytes((colour,)) + line[index + 1 :]


def run_through_middle(line: bytes) -> tuple[int, int]:
    """The first and last index of the unbroken run that holds the line's middle stone."""
    colour = line[REACH]
    first = last = REACH
    while first > 0 and line[first - 1] == colour:
        first -= 1
    while last < 2 * REACH and line[last + 1] == colour:
        last += 1
    return first, last
