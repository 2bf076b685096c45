"""The sea's points, and where a ship can lie on it."""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

from games.rules.battleship.model import Ship

SIZE = 10
LENGTHS = (5, 4, 3, 3, 2)

#: Each point's column and row, counted from a1 at the bottom left.
POINTS = {f"{ascii_lowercase[x]}{y + 1}": (x, y) for y in range(SIZE) for x in range(SIZE)}
_NAMES = {place: name for name, place in POINTS.items()}

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def shifted(point: str, right: int, up: int) -> str | None:
    x, y = POINTS[point]
    return _NAMES.get((x + right, y + up))


@cache
def berths(length: int) -> dict[Ship, frozenset[str]]:
    """Every way that a ship of this length fits on the sea, with the points that it covers."""
    found = {}
    for at in POINTS:
        for right, up in ((1, 0), (0, 1)):
            run = [shifted(at, right * step, up * step) for step in range(length)]
            if None not in run:
                found[Ship(at, length, horizontal=bool(right))] = frozenset(filter(None, run))
    return found


def hull(ship: Ship) -> frozenset[str]:
    return berths(ship.length)[ship]


@cache
def _with_margin(ship: Ship) -> frozenset[str]:
    around = (shifted(point, *step) for point in hull(ship) for step in SIDES + CORNERS)
    return frozenset(filter(None, around))


def claimed(ships: Iterable[Ship], no_touching: bool) -> set[str]:
    """The points where these ships allow no other."""
    area = _with_margin if no_touching else hull
    return {point for ship in ships for point in area(ship)}
