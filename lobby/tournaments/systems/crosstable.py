"""All that the systems know of an event. It is immutable data, so a worker process can have it."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

System = Literal["swiss", "round_robin", "knockout", "arena"]


class Entrant(Struct, frozen=True):
    # From 1 with no gaps: by rating at the start, then in order of arrival. It never changes.
    number: int
    name: str = ""
    rating: int = 0
    # False for someone who has withdrawn, did not show up or was removed.
    available: bool = True


class Result(Struct, frozen=True):
    """One game's points, in the pairing's order whoever opened the game."""

    first: float
    second: float
    # Not played. It ends the pairing, and stands for a game that was still to come too.
    forfeit: bool = False


class Pairing(Struct, frozen=True):
    round: int
    first: int
    # None for a bye.
    second: int | None
    results: tuple[Result, ...] = ()
    third_place: bool = False
    # The tournament ended before the pairing did, so none of it counts.
    overtime: bool = False

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def openers(self) -> tuple[int, ...]:
        """The players, starting with the one who opens the next game."""
        return self.players[::-1] if len(self.results) % 2 else self.players


class Crosstable(Struct, frozen=True):
    system: System
    entrants: tuple[Entrant, ...]
    # In the order made, which an arena's streaks depend on.
    pairings: tuple[Pairing, ...] = ()
    # Of a Swiss. In the other systems the field decides.
    rounds: int = 0
    # In each pairing: 1 or 2.
    games: int = 1
    # Times through a round robin: 1 or 2.
    cycles: int = 1
    third_place: bool = False

    @property
    def rounds_paired(self) -> int:
        return max((pairing.round for pairing in self.pairings), default=0)

    @property
    def available(self) -> set[int]:
        return {entrant.number for entrant in self.entrants if entrant.available}


class End(StrEnum):
    """Why there is no next round. An entry or a return can undo any but the first."""

    COMPLETE = auto()
    NO_LEGAL_PAIRING = auto()
    TOO_FEW_PLAYERS = auto()
