"""What "Why not here?" asks and is told. Importing this loads no Numba."""

from msgspec import Struct

from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule
from games.rules.text import Text


class Question(Struct, frozen=True):
    """`at` is a legal move after `moves`."""

    size: int
    rule: Rule
    moves: tuple[str, ...]
    at: str


class NumberedStone(Struct, frozen=True):
    number: int
    point: str
    colour: Colour
    text: Text


class WhyNot(Struct, frozen=True):
    verdict: Text
    #: How the move compares with the engine's choice, `best`.
    comparison: Text | None
    #: The move itself, the best answer, and what follows.
    steps: list[NumberedStone]
    #: The mover's, from 0 to 1. It is exactly 0 or 1 only if that is proved.
    chance: float
    best: str | None
    #: The two end stones of each line that wins.
    highlight: tuple[tuple[str, str], ...] = ()
