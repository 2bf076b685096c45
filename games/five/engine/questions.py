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
    #: One of CARO_ENGINES, which then chooses the first move of the only line.
    engine: str | None = None


class MoveQuery(Struct, frozen=True):
    """A position as in `Query`, and the point that was played in it."""

    size: int
    rule: Rule
    moves: tuple[str, ...]
    played: str


class MoveVerdict(Struct, frozen=True):
    #: The player had one sensible move, or was lost whatever they did. The rest is then unset.
    forced: bool = False
    #: They played the engine's move.
    agreed: bool = False
    #: Looking three moves ahead does not find the engine's move.
    hard: bool = False
    #: Of winning, against the engine's move, from 0 to 1.
    chance_lost: float = 0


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
