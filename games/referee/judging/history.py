"""Reading a match's recorded changes. Nothing here judges a move again."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

import msgspec

from games.rules import patches


class RecordedChange(Protocol):
    """What judging needs of a stored `Move`. `patch` and `clocks` are JSON text."""

    @property
    def seq(self) -> int: ...
    @property
    def ply(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def patch(self) -> str: ...
    @property
    def clocks(self) -> str: ...


Record = TypeVar("Record", bound=RecordedChange)


def standing(moves: Iterable[Record]) -> list[Record]:
    """The start and each later step that was not taken back, so that the index is the ply."""
    line: list[Record] = []
    for move in moves:
        if move.kind in ("start", "play", "wake"):
            line.append(move)
        elif move.kind == "takeback":
            del line[move.ply + 1 :]
    return line


def state_at(moves: Iterable[RecordedChange], seq: int) -> Any:
    return patches.replay(msgspec.json.decode(move.patch) for move in moves if move.seq <= seq)
