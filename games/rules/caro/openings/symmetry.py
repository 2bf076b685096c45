"""Turns and mirrors, and which fifth moves they make the same."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from games.rules.caro.board import coordinates, grid_of

Offset = tuple[int, int]

#: Each of the square's eight symmetries: a sign for each axis, and whether the axes change places.
SYMMETRIES = tuple(product((1, -1), (1, -1), (False, True)))


def turned(offset: Offset, symmetry: tuple[int, int, bool]) -> Offset:
    across, up, transposed = symmetry
    x, y = offset[0] * across, offset[1] * up
    return (y, x) if transposed else (x, y)


@lru_cache(maxsize=256)
def _fifth_moves(size: int, moves: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    columns, rows = zip(*map(coordinates, moves), strict=True)
    total_x, total_y = sum(columns), sum(rows)

    def offset(at: str) -> Offset:
        """From the stones' own centre, and scaled up so that it stays whole."""
        x, y = coordinates(at)
        return len(moves) * x - total_x, len(moves) * y - total_y

    stones = {(index % 2, offset(at)) for index, at in enumerate(moves)}
    kept = [
        symmetry
        for symmetry in SYMMETRIES
        if {(colour, turned(place, symmetry)) for colour, place in stones} == stones
    ]
    groups: dict[Offset, list[str]] = {}
    free = (at for at in grid_of(size).points if at not in moves)
    for at in sorted(free, key=lambda at: sum(along**2 for along in offset(at))):
        groups.setdefault(min(turned(offset(at), symmetry) for symmetry in kept), []).append(at)
    return tuple(map(tuple, groups.values()))


def fifth_moves(size: int, moves: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The empty points in groups that are symmetrical, the nearest to the stones first."""
    return _fifth_moves(size, tuple(moves))
