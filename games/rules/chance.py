"""The only randomness that rules may use."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

_SYSTEM = secrets.SystemRandom()


class Chance:
    """Draws numbers and keeps them in `rolls`, which are stored with the move."""

    __slots__ = ("_source", "rolls")

    def __init__(self, source: Random = _SYSTEM) -> None:
        self._source = source
        self.rolls: list[int] = []

    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""
        face = self._source.randint(1, sides)
        self.rolls.append(face)
        return face

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(len(left)) - 1) for _ in items]
