"""A board as rows of named cells, which the site draws or speaks, and the sounds of play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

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


def flaw_in(grid: Grid) -> str | None:
    """Why it cannot be drawn, if it cannot."""
    if grid.width < 1 or not grid.cells or len(grid.cells) % grid.width:
        return "a grid is not made of whole rows"
    if grid.look not in get_args(Look):
        return f"a grid's look must be one of {', '.join(get_args(Look))}"
    if grid.line and not {*grid.line} <= {cell.id for cell in grid.cells}:
        return "a grid's line names a cell that it lacks"
    if len(grid.column_names) not in (0, grid.width):
        return "a grid needs a name for every column, or none"
    if len(grid.row_names) not in (0, len(grid.cells) // grid.width):
        return "a grid needs a name for every row, or none"
    return None


@dataclass(frozen=True, slots=True)
class Cue:
    """What an event sounds like, and the id of the cell that the sound comes from."""

    sound: Sound
    cell: str | None = None
