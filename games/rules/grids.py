"""A board as rows of named cells, which the site draws or speaks, and the sounds of play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from games.rules.text import Text

Sound = Literal["place", "roll", "gain", "loss", "miss", "hit", "destroy"]
Look = Literal["labels", "marks", "discs"]


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell with the action of a choice stands for that choice, which is not listed again."""

    #: Unique among all of a view's grids. Players may type it.
    id: str
    #: Its name, and what is on it.
    label: Text
    #: What picking it tries, whether or not the rules would allow that now.
    action: Any = None
    #: Whose mark is drawn on it.
    seat: int | None = None
    #: A few characters to draw in place of that mark, in the seat's colour.
    symbol: str = ""
    #: Whether the last move changed it.
    last: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    #: Said when the grid appears and whenever this changes, so it may hold an instruction.
    title: Text
    width: int
    #: Row by row, from the top left.
    cells: Sequence[Cell]
    #: With `labels`, a cell that has no mark or symbol shows its label.
    look: Look = "labels"
    #: The ids of the cells to strike through, in order, such as the row that won.
    line: Sequence[str] = ()
    #: Written along the bottom and down the left side.
    column_names: Sequence[str] = ()
    row_names: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Cue:
    """What an event sounds like, and the id of the cell that the sound comes from."""

    sound: Sound
    cell: str | None = None
