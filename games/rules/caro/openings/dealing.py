"""Dealing a level position from the book, which `python -m benchmarks.even.make_book` writes."""

from functools import cache
from pathlib import Path

from games.rules.caro.board import coordinates, point_name
from games.rules.caro.openings.symmetry import SYMMETRIES, turned
from games.rules.caro.winning import Rule
from games.rules.chance import Chance

#: The board that the book is written for. On a larger one the stones keep to the centre.
BOOK_SIZE = 15


def book_file(rule: Rule) -> Path:
    return Path(__file__).with_name("book") / f"{rule}.txt"


@cache
def book(rule: Rule) -> list[list[str]]:
    return [line.split() for line in book_file(rule).read_text(encoding="ascii").splitlines()]


def deal(rule: Rule, size: int, chance: Chance) -> tuple[str, ...]:
    moves, symmetry = chance.pick(book(rule)), chance.pick(SYMMETRIES)
    offsets = ((x - BOOK_SIZE // 2, y - BOOK_SIZE // 2) for x, y in map(coordinates, moves))
    places = (turned(offset, symmetry) for offset in offsets)
    return tuple(point_name(x + size // 2, y + size // 2) for x, y in places)
