"""The conformance check that a game's grids agree with its choices and its rules."""

from collections.abc import Sequence
from random import Random
from typing import Any, get_args

from games.rules import Cell, Chance, Context, Grid, Illegal
from games.rules.codec import read_action, to_data, write_json
from games.rules.contract import AnyGame
from games.rules.grids import Look


def _disagreement(
    game: AnyGame, state: Any, seat: int, cells: Sequence[Cell], now: int, random: Random
) -> str | None:
    choices = {choice.id: choice.action for choice in game.choices(state, seat)}
    for cell in cells:
        if cell.id in choices and cell.action != choices[cell.id]:
            return f"the cell {cell.id} differs from the choice with its id"
    actions = {write_json(action) for action in choices.values()}
    playable = (cell for cell in cells if cell.action is not None and cell.id not in choices)
    if closed := [cell for cell in playable if write_json(cell.action) not in actions]:
        cell = random.choice(closed)
        action = read_action(game, to_data(cell.action))
        try:
            game.apply(state, seat, action, Context(now, Chance(random)))
        except Illegal:
            return None
        return f"the cell {cell.id} can be played, but no choice has its action"
    return None


def _flaw_in_drawing(game: AnyGame, grid: Grid) -> str | None:
    if grid.look not in get_args(Look):
        return f"a grid's look must be one of {', '.join(get_args(Look))}"
    if grid.line and not {*grid.line} <= {cell.id for cell in grid.cells}:
        return "a grid's line names a cell that it lacks"
    if len(grid.column_names) not in (0, grid.width):
        return "a grid needs a name for every column, or none"
    if len(grid.row_names) not in (0, len(grid.cells) // grid.width):
        return "a grid needs a name for every row, or none"
    if any(cell.seat is not None and not 0 <= cell.seat < game.max_seats for cell in grid.cells):
        return "a cell has the mark of a seat that the game lacks"
    return None


def find_flaw(game: AnyGame, state: Any, seat: int | None, now: int, random: Random) -> str | None:
    """Says what is wrong with the grids that a viewer gets of a state, if anything is."""
    grids = game.grids(game.view(state, seat), seat)
    for grid in grids:
        if grid.width < 1 or not grid.cells or len(grid.cells) % grid.width:
            return "a grid is not made of whole rows"
        if not grid.title.render() or not all(cell.label.render() for cell in grid.cells):
            return "a grid or one of its cells has no label"
        if flaw := _flaw_in_drawing(game, grid):
            return flaw
    cells = [cell for grid in grids for cell in grid.cells]
    if len({cell.id for cell in cells}) != len(cells):
        return "cell ids repeat"
    if not cells or seat is None or game.result(state) or not game.may_act(state, seat):
        return None
    return _disagreement(game, state, seat, cells, now, random)
