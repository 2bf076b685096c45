"""A position as the engine is given it. Importing this loads no Numba."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.five.engine.core.layout import BLACK, column_and_row, point_at
from games.rules.caro.board import coordinates, point_name, stones_of
from games.rules.caro.winning import Rule


def point_named(name: str) -> int:
    return point_at(*coordinates(name))


def name_of(point: int) -> str:
    return point_name(*column_and_row(point))


@dataclass(frozen=True, slots=True)
class Position:
    rule: Rule
    width: int
    height: int
    #: Each colour's stones, the latest last. They need not have alternated.
    black: tuple[int, ...] = ()
    white: tuple[int, ...] = ()
    mover: int = BLACK
    #: Cells that nobody may use, as in Gomocup's continuous game.
    dead: tuple[int, ...] = ()

    @classmethod
    def after(cls, rule: Rule, size: int, moves: Sequence[str]) -> "Position":
        black, white = (tuple(map(point_named, stones)) for stones in stones_of(moves))
        return cls(rule, size, size, black, white, len(moves) % 2)

    @property
    def stones(self) -> tuple[int, ...]:
        return self.black + self.white

    @property
    def centre(self) -> int:
        return point_at(self.width // 2, self.height // 2)

    def in_order(self) -> list[int]:
        """The stones of a game in which Black began and the sides alternated."""
        return [(self.black, self.white)[n % 2][n // 2] for n in range(len(self.stones))]

    def then(self, point: int) -> "Position":
        if self.mover == BLACK:
            return replace(self, black=(*self.black, point), mover=1 - self.mover)
        return replace(self, white=(*self.white, point), mover=1 - self.mover)
