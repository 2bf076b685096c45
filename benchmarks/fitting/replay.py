"""Steps through recorded games inside compiled code."""

from pathlib import Path

import numpy as np
from numba import njit

from benchmarks.fitting.games import SIZE
from games.five.engine.board import Position
from games.five.engine.core.layout import BLACK, CELLS, EDGE, EMPTY, ODDS_SCALE, WHITE, State
from games.five.engine.core.position import read_cells
from games.five.engine.engine import Engine

#: How much of a position's outlook comes from later in the game, against its own search.
HINDSIGHT = 0.7
#: In a position with less of a chance, the search's choice only puts off the end.
LOST = 0.01


def load(engine: Engine, file: Path) -> np.ndarray:
    """The file's moves, with the engine set to their rule on an empty board."""
    with np.load(file) as saved:
        engine.set_up(Position(str(saved["rule"]), SIZE, SIZE))
        return saved["moves"]


@njit
def outlooks(moves: np.ndarray) -> np.ndarray:
    """The mover's chance at each row, by its own search and by what came of its choice."""
    chances = (1 + np.tanh(moves.score / ODDS_SCALE / 2)) / 2
    for index in range(len(moves) - 2, -1, -1):
        if moves[index + 1].number and moves[index].played == moves[index].best:
            chances[index] += HINDSIGHT * (1 - chances[index + 1] - chances[index])
    return chances


@njit
def reach(state: State, moves: np.ndarray, index: int) -> None:
    """Set up the position before one row's move."""
    for point in range(CELLS):
        state.cells[point] = EDGE if state.cells[point] == EDGE else EMPTY
    number = moves[index].number
    state.played[:2] = 0
    for earlier in moves[index - number : index]:
        state.cells[earlier.played] = earlier.number % 2 + 1
        state.played[0], state.played[1] = state.played[1], earlier.played
    state.mover = WHITE if number % 2 else BLACK
    read_cells(state, 0)
