"""One number for a position, whatever the order of its moves and however it is turned or mirrored.

These numbers are stored. To change them, write a migration that empties the explorer's tables.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import product
from typing import Literal, NamedTuple

from games.rules.caro.board import PASS, coordinates, point_name

#: How many of a game's moves the explorer follows.
DEPTH = 30
#: Keeps a key within a signed 64-bit column.
_MASK = (1 << 63) - 1

#: Each has keys of its own, so that a search of one never passes over another's rows.
Shelf = Literal["site", "imports", "engine"]


def _number(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) & _MASK


@cache
def _images(size: int, point: str) -> tuple[int, ...]:
    """The point's number under each of the eight symmetries."""
    x, y = coordinates(point)
    mirrored = list(product((x, size - 1 - x), (y, size - 1 - y)))
    return (*(b * size + a for a, b in mirrored), *(a * size + b for a, b in mirrored))


@cache
def _stone(colour: int, number: int) -> int:
    return _number(f"{colour} {number}")


class Shape(NamedTuple):
    """A position as its eight images, each the sum of a number for every stone."""

    size: int
    sums: tuple[int, ...]
    stones: int = 0

    @classmethod
    def after(cls, shelf: Shelf, rule: str, size: int, moves: Sequence[str] = ()) -> "Shape":
        shape = cls(size, (_number(f"{shelf} {rule} {size}"),) * 8)
        for point in moves:
            shape = shape.then(point)
        return shape

    def then(self, point: str) -> "Shape":
        stones = (_stone(self.stones % 2, image) for image in _images(self.size, point))
        sums = tuple((old + stone) & _MASK for old, stone in zip(self.sums, stones, strict=True))
        return Shape(self.size, sums, self.stones + 1)

    @property
    def key(self) -> int:
        return min(self.sums)

    def move_number(self, point: str) -> int:
        """Equal for the points that the position's own symmetry makes the same move."""
        key, images = self.key, _images(self.size, point)
        return min(image for image, own in zip(images, self.sums, strict=True) if own == key)

    def points_of(self, move: int) -> tuple[str, ...]:
        """The reverse of `move_number`, with the highest point first and then the rightmost."""
        size = self.size
        images = set(_images(size, point_name(move % size, move // size)))
        points = (point_name(n % size, n // size) for n in sorted(images, reverse=True))
        return tuple(point for point in points if self.move_number(point) == move)


def steps(
    shelf: Shelf, rule: str, size: int, moves: Sequence[str], first: int = 0
) -> Iterator[tuple[int, int]]:
    """Each position's key and the move made there, from move `first` up to any pass."""
    shape = Shape.after(shelf, rule, size)
    for index, point in enumerate(moves[:DEPTH]):
        if point == PASS:
            return
        if index >= first:
            yield shape.key, shape.move_number(point)
        shape = shape.then(point)
