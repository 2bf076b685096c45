"""What the browser needs to draw a game that has `grids`, and no board script of its own."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from django.contrib.staticfiles import finders
from msgspec import UNSET, Struct, UnsetType

from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Cell, Chance, Choice, Context, Game, Grid, Illegal, Setup, Text
from games.rules.codec import write_json
from games.rules.contract import AnyGame
from games.rules.grids import flaw_in

logger = logging.getLogger(__name__)
#: Each viewer of each move would log the same fault again.
_logged = set[tuple[str, type]]()


class BoardCell(Struct, omit_defaults=True):
    id: str
    label: Text
    action: Any = None
    #: The id of the choice that it stands for now.
    choice: str | None = None
    seat: int | None = None
    symbol: str = ""
    last: bool = False


class BoardGrid(Struct):
    title: Text
    width: int
    cells: list[BoardCell]
    look: str
    line: list[str]
    column_names: list[str]
    row_names: list[str]


class BoardChoice(Struct):
    id: str
    label: Text
    action: Any


class GridBoard(Struct):
    grids: list[BoardGrid]
    #: What the viewer can do now, on the grids or beside them.
    choices: list[BoardChoice]
    #: The position in words, unless the grids draw all of it.
    sentences: list[Text]


@cache
def is_drawn(game: AnyGame) -> bool:
    return type(game).grids is not Game.grids and not finders.find(f"games/{game.assets}/board.js")


def _drawable(game: AnyGame, view: Any, seat: int | None) -> Sequence[Grid]:
    """None of them if the game fails, since it can still be played by words and buttons."""
    try:
        grids = list(game.grids(view, seat))
        if flaw := next(filter(None, map(flaw_in, grids)), None):
            raise ValueError(flaw)
    except Exception as error:
        if (game.id, type(error)) not in _logged:
            _logged.add((game.id, type(error)))
            logger.exception("The grids of %s cannot be drawn", game.id)
        return []
    return grids


def _grid(grid: Grid, cells: list[BoardCell]) -> BoardGrid:
    names = list(map(str, grid.column_names)), list(map(str, grid.row_names))
    return BoardGrid(grid.title, grid.width, cells, grid.look, list(grid.line), *names)


def board_of(
    game: AnyGame, view: Any, seat: int | None, choices: Sequence[Choice[Any]] = ()
) -> GridBoard | UnsetType:
    if not is_drawn(game):
        return UNSET
    ids = {write_json(choice.action): choice.id for choice in choices}

    def shown(cell: Cell) -> BoardCell:
        choice = ids.get(write_json(cell.action))
        marked = cell.seat, cell.symbol, cell.last
        return BoardCell(cell.id, cell.label, cell.action, choice, *marked)

    grids = [_grid(grid, list(map(shown, grid.cells))) for grid in _drawable(game, view, seat)]
    is_all_drawn = grids and all(grid.look != "labels" for grid in grids)
    return GridBoard(
        grids,
        [BoardChoice(choice.id, choice.label, choice.action) for choice in choices],
        [] if is_all_drawn else list(game.describe_view(view)),
    )


def _blank(room: RoomSnapshot) -> GridBoard:
    """The shape of the board to come, from a start that is thrown away."""
    game, grids = room.game, list[BoardGrid]()
    if game.quick:
        try:
            step = game.start(room.options, Setup(len(room.seats)), Context(0, Chance(Random(0))))
        except Illegal:
            return GridBoard([], [], [])
        for grid in _drawable(game, game.view(step.state, None), None)[:1]:
            cells = [BoardCell(cell.id, Text("empty")) for cell in grid.cells]
            grids.append(_grid(replace(grid, title=game.name), cells))
    return GridBoard(grids, [], [])


def in_room(room: RoomSnapshot, view: Any, seat: int | None) -> GridBoard | UnsetType:
    game = room.game
    if not is_drawn(game):
        return UNSET
    if room.match is None:
        return _blank(room)
    if seat in room.people_seats and room.is_running and game.may_act(room.state, seat):
        return board_of(game, view, seat, game.choices(room.state, seat))
    return board_of(game, view, seat)
