"""The conformance check that a game's grids agree with its choices and its rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.rules import Cell, Chance, Context, Illegal
from games.rules.codec import read_action, to_data
from games.rules.contract import AnyGame


def _disagreement(
    game: AnyGame, state: Any, seat: int, cells: Sequence[Cell], now: int, random: Random
) -> str | None:
    choices = {choice.id: choice.action for choice in game.choices(state, seat)}
    for cell in cells:
        if cell.id in choices and cell.action != choices[cell.id]:
            return f"the cell {cell.id} differs from the choice with its id"
    if closed := [cell for cell in cells if cell.action is not None and cell.id not in choices]:
        cell = random.choice(closed)
        action = read_action(game, to_data(cell.action))
        try:
            game.apply(state, seat, action, Context(now, Chance(random)))
        except Illegal:
            return None
        return f"the cell {cell.id} can be played, but no choice has its id"
    return None


def find_flaw(game: AnyGame, state: Any, seat: int | None, now: int, random: Random) -> str | None:
    """Says what is wrong with the grids that a viewer gets of a state, if anything is."""
    grids = game.grids(game.view(state, seat), seat)
    for grid in grids:
        if grid.width < 1 or not grid.cells or len(grid.cells) % grid.width:
            return "a grid is not made of whole rows"
        if not grid.title.render() or not all(cell.label.render() for cell in grid.cells):
            return "a grid or one of its cells has no label"
    cells = [cell for grid in grids for cell in grid.cells]
    if len({cell.id for cell in cells}) != len(cells):
        return "cell ids repeat"
    if not cells or seat is None or game.result(state) or not game.may_act(state, seat):
        return None
    return _disagreement(game, state, seat, cells, now, random)
