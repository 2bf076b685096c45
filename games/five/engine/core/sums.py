"""The network's first layer: a row of numbers for each empty cell, summed by line and in all.

A cell's row depends only on its reading, so the sums follow a move by the readings that changed.
A cell that is near no stone has a row of zeros, so one network serves every size of board.
"""

import numpy as np

from games.five.engine.core.compiling.native import Row, compiled, inlined, internal
from games.five.engine.core.compiling.rows import load, positive, store
from games.five.engine.core.layout import BLACK, CELLS, CODES, WHITE, State, point_at
from games.five.engine.core.position import code_in, shapes_along

#: The weights are stored as whole multiples of one over these.
CELL_SCALE, GATE_SCALE = 64, 16
LINE_SCALE = CELL_SCALE * GATE_SCALE
_FIVE = 5


def number_lines(width: int, height: int) -> np.ndarray:
    """For each cell and direction, the row that sums its line. Row 0 sums the whole board.

    A line too short for a five gets row 0 too: its gates are shut, so it adds nothing there.
    """
    table, first = np.zeros((CELLS, 4), np.uint8), 1
    rows, columns = np.divmod(np.arange(width * height), width)
    for direction, lines in enumerate((rows, columns, columns - rows + height, columns + rows)):
        is_long = np.bincount(lines) >= _FIVE
        numbers = is_long * (first - 1 + is_long.cumsum())
        table[point_at(columns, rows), direction] = numbers[lines]  # type: ignore[arg-type]
        first += int(is_long.sum())
    return table


@inlined
def cell_row(state: State, reading: int) -> Row:
    black, white = code_in(reading, BLACK), CODES + code_in(reading, WHITE)
    return positive(load(state.cell_rows, black) + load(state.cell_rows, white))


@inlined
def _exchange(state: State, at: int, point: int, before: int, after: int) -> Row:
    """Update the point's four lines. The change to the whole board's sum is returned."""
    old, new = cell_row(state, before), cell_row(state, after)
    for direction in range(4):
        line = at + state.line_of[point, direction]
        added = new * load(state.gates, shapes_along(after, direction))
        taken = old * load(state.gates, shapes_along(before, direction))
        store(state.sums, line, load(state.sums, line) + added - taken)
    return new - old


@compiled
def sum_root(state: State) -> None:
    """Work out the sums from scratch. A new root needs this before it is searched."""
    whole = cell_row(state, 0)
    for line in range(state.sum_count):
        store(state.sums, line, whole)
    for point in range(CELLS):
        if state.readings[point]:
            whole += _exchange(state, 0, point, 0, state.readings[point])
    store(state.sums, 0, whole)
    state.summed[0] = True


@internal
def current_sums(state: State) -> int:
    """Follow the moves since the sums were last needed. Returns the first of their rows."""
    known, at = state.ply, state.ply * state.sum_count
    if state.summed[known]:
        return at
    while not state.summed[known]:
        known -= 1
    earlier = known * state.sum_count
    for line in range(state.sum_count):
        store(state.sums, at + line, load(state.sums, earlier + line))
    whole = load(state.sums, at)
    for ply in range(known + 1, state.ply + 1):
        for index in range(state.change_count[ply]):
            before, after = state.changes[ply, index, 1], state.changes[ply, index, 2]
            whole += _exchange(state, at, state.changes[ply, index, 0], before, after)
    store(state.sums, at, whole)
    state.summed[state.ply] = True
    return at
