"""A puzzle, and its id."""

import hashlib
from collections.abc import Sequence
from itertools import product
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from games.rules.caro.board import grid_of
from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule
from games.rules.text import Text

Kind = Literal["fours", "threes", "defend"]
ID_LENGTH = 10


class Puzzle(Struct, frozen=True):
    id: str
    rule: Rule
    size: int
    #: The game so far. The side to move solves.
    moves: tuple[str, ...]
    kind: Kind
    #: The fewest of the solver's moves that win, the five included. A defence is one move.
    depth: int
    #: Where its rating starts.
    rating: int
    #: Both sides' moves against the longest defence. It must not reach a solver beforehand.
    solution: tuple[str, ...]

    @property
    def solver(self) -> Colour:
        return "white" if len(self.moves) % 2 else "black"

    @property
    def goal(self) -> Text:
        side = "XO"[len(self.moves) % 2]
        if self.kind == "defend":
            return Text("{side} has only one defence", side=side)
        return Text("{side} wins in {depth}", side=side, depth=self.depth)

    def public(self) -> dict[str, Any]:
        """All that a solver may see."""
        shown = ("id", "rule", "size", "moves", "kind", "depth", "rating")
        return {field: getattr(self, field) for field in shown}


class Turn(NamedTuple):
    """A position of a game, and what was played in it: the move, and any reply."""

    rule: Rule
    size: int
    moves: tuple[str, ...]
    played: tuple[str, ...]


def images(size: int, moves: Sequence[str]) -> list[list[tuple[int, int, int]]]:
    """The stones in all eight turns and mirrors, each as a sorted list of side, column and row."""
    grid = grid_of(size)
    places = {grid.names[cell]: divmod(n, size) for n, cell in enumerate(sorted(grid.names))}
    stones = [(number % 2, *places[name]) for number, name in enumerate(moves)]
    found = []
    for across, down in product((0, size - 1), repeat=2):
        found.append(sorted((side, abs(across - x), abs(down - y)) for side, y, x in stones))
        found.append(sorted((side, abs(down - y), abs(across - x)) for side, y, x in stones))
    return found


def id_of(rule: Rule, size: int, moves: Sequence[str]) -> str:
    """The same for every turn and mirror of a position, in whatever order it was played."""
    stones = " ".join(f"{side},{x},{y}" for side, x, y in min(images(size, moves)))
    return hashlib.sha256(f"{rule} {size} {stones}".encode()).hexdigest()[:ID_LENGTH]
