"""What the site may ask the engine about a position. Importing this loads no Numba."""

from msgspec import Struct

from games.rules.caro.winning import Rule


class Query(Struct, frozen=True):
    """A legal, unfinished position, Black having moved first, and the effort to spend on it."""

    size: int
    rule: Rule
    moves: tuple[str, ...]
    seconds: float
    lines: int = 1


class Variation(Struct, frozen=True):
    """Best play from the position, and the mover's chance of winning after it, from 0 to 1."""

    moves: tuple[str, ...]
    chance: float


class Findings(Struct, frozen=True):
    #: The best first, each with a different first move.
    lines: tuple[Variation, ...]
    depth: int
    #: Set only if the mover wins against every defence, as checked with `games.rules`.
    #: It is the line against the longest defence, and ends with the five.
    forced_win: tuple[str, ...] | None = None
