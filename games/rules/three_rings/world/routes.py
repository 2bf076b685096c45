"""Ways across the board. A path lists each square entered, and leaves out the one left."""

from collections import deque
from collections.abc import Callable
from functools import cache

from games.rules.three_rings.world.board import ACROSS, CORNERS, RINGS, SQUARES, ring_of

Path = tuple[int, ...]


@cache
def _beside(square: int, direction: int) -> int:
    ring = ring_of(square)
    return ring[(square - ring.start + direction) % len(ring)]


def _exits(square: int, direction: int) -> list[int]:
    halves = (square, ACROSS[square]) if square in ACROSS else (square,)
    return [_beside(half, direction) for half in halves]


@cache
def circuit(start: int, even: bool, direction: int = 1) -> Path:
    """All the way round to `start`. An even roll changes ring at every station."""
    path, square = [], start
    while True:
        square = _beside(ACROSS.get(square, square) if even else square, direction)
        path.append(square)
        if square == start:
            return tuple(path)


def rolled(start: int, steps: int, direction: int = 1) -> Path:
    return circuit(start, steps % 2 == 0, direction)[:steps]


@cache
def _shortest_paths(start: int) -> dict[int, Path]:
    paths: dict[int, Path] = {}
    waiting: deque[tuple[int, Path]] = deque([(start, ())])
    while waiting:
        square, path = waiting.popleft()
        for ahead in _exits(square, 1):
            if ahead not in paths:
                paths[ahead] = (*path, ahead)
                waiting.append((ahead, paths[ahead]))
    return paths


def nearest(start: int, wanted: Callable[[int], bool]) -> Path:
    """The shortest way forward to such a square, by any stations. Empty if there is none."""
    return next((path for end, path in _shortest_paths(start).items() if wanted(end)), ())


def branching(start: int, direction: int, arrived: Callable[[Path], bool]) -> list[Path]:
    """Every way to go on until `arrived`, taking either ring at each station."""
    ends: list[Path] = []
    going: list[Path] = [(square,) for square in _exits(start, direction)]
    while going:
        path = going.pop(0)
        if arrived(path):
            ends.append(path)
        else:
            going += [(*path, square) for square in _exits(path[-1], direction)]
    return ends


def along_the_side(start: int) -> list[Path]:
    """To each square ahead, as far as the next corner."""
    ends = branching(start, 1, lambda path: path[-1] in CORNERS)
    return [path[:length] for path in ends for length in range(1, len(path) + 1)]


def to_next_station(start: int) -> list[Path]:
    return branching(start, 1, lambda path: SQUARES[path[-1]].kind == "station")


def one_ring_over(square: int, inward: int) -> int:
    """The square alongside on the next ring in (1) or out (-1), or this one if there is none."""
    ring = ring_of(square)
    index = RINGS.index(ring) + inward
    if not 0 <= index < len(RINGS):
        return square
    side, along = divmod(square - ring.start, len(ring) // 4)
    length = len(RINGS[index]) // 4
    along = along and min(max(along - 2 * inward, 0), length)
    return RINGS[index][(side * length + along) % len(RINGS[index])]
