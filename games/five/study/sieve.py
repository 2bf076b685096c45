"""Picks, from very many games at once, the few that a position could be a copy of.

A copy holds nearly all of a game's stones, or is made of its first ones. Either way it holds the
game's opening, so only that is kept. `Likeness` then decides about what passes.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import islice, product

from games.five.study.likeness import PLACES, RECENT_MOVES, fewest_shared
from games.rules.caro.board import COLUMNS, PASS

#: Hardly any game holds this many of another's stones by chance.
KEPT_STONES = 12

# A stone's code is its offset from the first stone, and whether it has the other colour.
_SPAN = 2 * len(COLUMNS) - 1
_OTHER_COLOUR = _SPAN * _SPAN
_FIRST_STONE = _OTHER_COLOUR // 2
_NO_STONE = 2 * _OTHER_COLOUR
_BITS = 64


def _stones(moves: Sequence[str]) -> list[tuple[int, int, int]]:
    return [(*PLACES[at], number % 2) for number, at in enumerate(moves) if at != PASS]


def opening_of(moves: Sequence[str]) -> bytes:
    """The number of stones, and then the codes of the first `KEPT_STONES`."""
    stones = _stones(moves)
    x0, y0, side0 = stones[0] if stones else (0, 0, 0)
    codes = [
        _FIRST_STONE + (y - y0) * _SPAN + x - x0 + (side != side0) * _OTHER_COLOUR
        for x, y, side in stones[:KEPT_STONES]
    ]
    return array("h", [len(stones), *codes, *[_NO_STONE] * (KEPT_STONES - len(codes))]).tobytes()


def sift(openings: Mapping[str, bytes], moves: Sequence[str]) -> list[str]:
    """The keys of all the games that the position copies or passes through, and of a few more."""
    # Only a site with many games gets here, and the others are spared its memory.
    import numpy as np

    if not (stones := _stones(moves)):
        return []
    table = np.frombuffer(b"".join(openings.values()), np.int16).reshape(-1, 1 + KEPT_STONES).T
    needed = np.maximum(
        np.minimum(table[0] - RECENT_MOVES, len(stones)), fewest_shared(len(stones))
    )
    # A stone that need not be there is taken for the first, which always is.
    wanted = np.where(np.arange(KEPT_STONES)[:, None] < needed, table[1:], _FIRST_STONE)

    # A view is the codes of the position's stones in one orientation, with one as the first stone.
    x, y, side = np.array(stones).T
    turns = product(((x, y), (y, x)), (1, -1), (1, -1))
    points = [flip * down * _SPAN + mirror * across for (across, down), mirror, flip in turns]
    views = (
        _FIRST_STONE + each - each[first] + (side != side[first]) * _OTHER_COLOUR
        for each, first in product(points, range(len(stones)))
    )
    passes = np.zeros(len(openings), bool)
    while some := list(islice(views, _BITS)):
        # By code, a bit for each view that has such a stone.
        held = np.zeros(_NO_STONE + 1, np.uint64)
        for bit, view in enumerate(some):
            held[view] |= np.uint64(1 << bit)
        passes |= np.bitwise_and.reduce(held.take(wanted)) != 0
    keys = list(openings)
    return [keys[number] for number in np.flatnonzero(passes)]
