"""Steps through recorded games inside compiled code."""

from pathlib import Path

import numpy as np
from numba import njit

from benchmarks.fitting.games import SIZE
from games.five.engine.board import Position
from games.five.engine.core.layout import BLACK, CELLS, EDGE, EMPTY, WHITE, State
from games.five.engine.core.position import read_cells
from games.five.engine.engine import Engine


def load(engine: Engine, file: Path) -> np.ndarray:
    """The file's moves, with the engine set to their rule on an empty board."""
    with np.load(file) as saved:
        engine.set_up(Position(str(saved["rule"]), SIZE, SIZE))
        return saved["moves"]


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
