"""What a stone would make on its four lines together: a code, and that code's class of threat."""

from itertools import combinations_with_replacement

import numpy as np

from games.five.engine.core import shapes
from games.five.engine.core.layout import CLASSES

(
    NOTHING,
    LINK,
    BUILD,
    DOUBLE_BUILD,
    OPEN_THREE,
    OPEN_THREE_PLUS,
    DOUBLE_THREE,
    FOUR,
    FOUR_PLUS,
    FOUR_THREE,
    WINNING_FOUR,
    FIVE,
) = range(CLASSES)

#: Whether two threes are a foul depends on the rest of the board.
FAIR, PERHAPS_FOUL, FOUL = range(3)

#: The four shapes of each code.
COMBINATIONS = list(combinations_with_replacement(range(16), 4))


def code_table() -> np.ndarray:
    """The code for any four shapes, packed four bits each in any order."""
    places = np.array([12, 8, 4, 0])
    unpacked = np.sort(np.arange(1 << 16)[:, None] >> places & 15)
    known = (np.array(COMBINATIONS) << places).sum(axis=1)
    return np.searchsorted(known, (unpacked << places).sum(axis=1))


def _tally(lines: tuple[int, ...]) -> tuple[int, int, int]:
    """The fours, the open threes, and the lines that are one stone from either."""
    fours = sum(shape >= shapes.FOUR for shape in lines)
    threes = sum(shape >= shapes.OPEN_THREE for shape in lines) - fours
    return fours, threes, sum(shape >= shapes.OPEN_TWO for shape in lines) - fours - threes


def foul(lines: tuple[int, ...]) -> int:
    fours, threes, _ = _tally(lines)
    if shapes.FIVE in lines:
        return FAIR
    if shapes.FOUL in lines or fours > 1:
        return FOUL
    return PERHAPS_FOUL if threes > 1 else FAIR


def threat(lines: tuple[int, ...]) -> int:
    fours, threes, builds = _tally(lines)
    if shapes.FIVE in lines:
        return FIVE
    if shapes.OPEN_FOUR in lines or fours > 1:
        return WINNING_FOUR
    if fours:
        return FOUR_THREE if threes else FOUR_PLUS if builds else FOUR
    if threes:
        return DOUBLE_THREE if threes > 1 else OPEN_THREE_PLUS if builds else OPEN_THREE
    if builds:
        return DOUBLE_BUILD if builds > 1 else BUILD
    return LINK if max(lines) >= shapes.TWO else NOTHING


def restricted_threat(lines: tuple[int, ...]) -> int:
    """For Black in Renju, where a point that may be a foul promises no win."""
    if foul(lines) == FOUL:
        return LINK
    if foul(lines) == PERHAPS_FOUL:
        return FOUR_PLUS if max(lines) >= shapes.FOUR else OPEN_THREE_PLUS
    return threat(lines)
