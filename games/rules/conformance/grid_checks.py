"""The conformance check that a game's grids agree with its choices and its rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.rules import Cell, Chance, Context, Grid, Illegal, Text
from games.rules.codec import read_action, to_data, write_json
from games.rules.contract import AnyGame
from games.rules.grids import flaw_in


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


def _flaw_in_content(game: AnyGame, grid: Grid) -> str | None:
    words = [grid.title, *(cell.label for cell in grid.cells)]
    if not all(isinstance(text, Text) for text in words):
        return "a grid's title and its cells' labels must each be a Text"
    if not all(text.render() for text in words):
        return "a grid or one of its cells has no label"
    if any(not isinstance(cell.symbol, str) or len(cell.symbol) > 3 for cell in grid.cells):
        return "a cell's symbol must be a string of up to three characters"
    if any(cell.seat is not None and not 0 <= cell.seat < game.max_seats for cell in grid.cells):
        return "a cell has the mark of a seat that the game lacks"
    return None


def find_flaw(game: AnyGame, state: Any, seat: int | None, now: int, random: Random) -> str | None:
    """Says what is wrong with the grids that a viewer gets of a state, if anything is."""
    grids = game.grids(game.view(state, seat), seat)
    for grid in grids:
        if flaw := flaw_in(grid) or _flaw_in_content(game, grid):
            return flaw
    cells = [cell for grid in grids for cell in grid.cells]
    if len({cell.id for cell in cells}) != len(cells):
        return "cell ids repeat"
    if not cells or seat is None or game.result(state) or not game.may_act(state, seat):
        return None
    return _disagreement(game, state, seat, cells, now, random)
