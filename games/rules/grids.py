"""A board as rows of named cells, and the sounds of play, for clients that draw nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from games.rules.text import Text

Sound = Literal["place", "roll", "gain", "loss", "miss", "hit", "destroy"]


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell with the id of a choice stands for that choice, which is then not listed again."""

    #: Unique among all of a view's grids. Players may type it.
    id: str
    #: Its name, and what is on it.
    label: Text
    #: What picking it tries, whether or not the rules would allow that now.
    action: Any = None


@dataclass(frozen=True, slots=True)
class Grid:
    #: Said when the grid appears and whenever this changes, so it may hold an instruction.
    title: Text
    width: int
    #: Row by row, from the top left.
    cells: Sequence[Cell]


@dataclass(frozen=True, slots=True)
class Cue:
    """What an event sounds like, and the id of the cell that the sound comes from."""

    sound: Sound
    cell: str | None = None
