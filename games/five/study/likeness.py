"""Whether a position is a copy of a game's, however it was turned, mirrored or shifted."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import msgspec

from games.rules.caro.board import COLUMNS, PASS, point_name, stones_of

#: A position with fewer stones is an opening, which many games share.
FEWEST_STONES = 6
#: The same for a position that the game has left behind, where advice is worth less.
FEWEST_STONES_BEHIND = 8
#: How many moves back a position is still the one being played.
RECENT_MOVES = 2

_SIDE = len(COLUMNS)
#: Twice the largest board, so that no shift carries a stone into the next row or image.
_ROW = 2 * _SIDE
_IMAGE = _ROW * _ROW
PLACES = {point_name(x, y): (x, y) for x in range(_SIDE) for y in range(_SIDE)}
_OFFSETS = {point: y * _ROW + x for point, (x, y) in PLACES.items()}


class _Stones(msgspec.Struct):
    moves: tuple[str, ...] = ()


_read_stones = msgspec.json.Decoder(_Stones).decode


def stored_moves(state: str) -> tuple[str, ...]:
    """Of a `Match.state`, whose other fields are not read."""
    return _read_stones(state).moves


def _images(points: Sequence[str]) -> int:
    """A bitboard of the stones in all eight orientations, one after another."""
    bits = 0
    for x, y in map(PLACES.__getitem__, points):
        for number, (a, b) in enumerate(product((x, _SIDE - 1 - x), (y, _SIDE - 1 - y))):
            bits |= 1 << (2 * number * _IMAGE + b * _ROW + a)
            bits |= 1 << ((2 * number + 1) * _IMAGE + a * _ROW + b)
    return bits << _IMAGE // 2


def _most_stones_after(count: int) -> int:
    """The more stones agree, the less it can be chance, so the more may be added to them."""
    return count + count // 2


def fewest_shared(stones: int) -> int:
    """How many of a game's stones a position of this many must hold to be taken for it."""
    is_small = stones <= _most_stones_after(FEWEST_STONES_BEHIND - 1)
    return FEWEST_STONES if is_small else FEWEST_STONES_BEHIND


def _count_stones(moves: Sequence[str]) -> int:
    return len(moves) - moves.count(PASS)


class Likeness:
    """One position, made ready to be compared with many games."""

    def __init__(self, moves: Sequence[str]) -> None:
        self.moves = moves
        self._stones = _count_stones(moves)
        self._earlier: dict[int, Likeness] = {}

    @cached_property
    def _boards(self) -> tuple[int, int]:
        """Each side's images, followed by the other's: exchanging the colours is a copy too."""
        black, white = map(_images, stones_of(self.moves))
        return black | white << 8 * _IMAGE, white | black << 8 * _IMAGE

    def _shared(self, game: Sequence[str]) -> int:
        """How many of the game's first stones stand in this position, all under one shift."""
        boards, shifts = self._boards, -1
        for count, point in enumerate(game):
            if point != PASS:
                shifts &= boards[count % 2] >> _OFFSETS[point]
            if not shifts:
                return _count_stones(game[:count])
        return _count_stones(game)

    def copies(self, game: Sequence[str]) -> bool:
        """It is one of the game's positions, or a few moves on from where the game stands."""
        is_in_reach = self._stones <= _most_stones_after(_count_stones(game))
        return is_in_reach and self._is_enough(self._shared(game), game)

    def _is_enough(self, shared: int, game: Sequence[str]) -> bool:
        stones = self._stones
        if shared == stones >= FEWEST_STONES_BEHIND:
            return True
        is_recent = shared >= max(FEWEST_STONES, _count_stones(game) - RECENT_MOVES)
        return is_recent and stones <= _most_stones_after(shared)

    def passes_through(self, game: Sequence[str]) -> bool:
        """It copies the game, or did on its way here."""
        shared = self._shared(game)
        # A game left in its opening runs for weeks, and must not close all that opened alike.
        recent = range(max(FEWEST_STONES_BEHIND, _count_stones(game) - RECENT_MOVES), shared + 1)
        earlier = (self._after(_most_stones_after(count)) for count in recent)
        return self._is_enough(shared, game) or any(then.copies(game) for then in earlier)

    def _after(self, count: int) -> "Likeness":
        """The position when this many stones stood."""
        if count not in self._earlier:
            placed = [index for index, at in enumerate(self.moves) if at != PASS]
            end = placed[count] if count < len(placed) else None
            self._earlier[count] = Likeness(self.moves[:end])
        return self._earlier[count]
