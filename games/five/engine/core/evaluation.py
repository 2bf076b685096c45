"""A small network that judges a position from the codes of its empty cells.

Its first layer is a sum over the cells, so it follows a move by the few readings that changed.
"""

import numpy as np

from games.five.engine.core.candidates import network_of
from games.five.engine.core.compiling.instructions import copy_row, exchange_rows
from games.five.engine.core.compiling.native import compiled, inlined, internal
from games.five.engine.core.layout import CELLS, CODES, HIDDEN, MAX_PLY, ODDS_SCALE, SECOND, State
from games.five.engine.core.position import code_in

#: The first layer's weights are stored as whole multiples of one over this.
FIRST_SCALE = 1024
_LIMIT = 3000


@inlined
def _exchange(state: State, at: int, mover: int, network: int, before: int, after: int) -> None:
    own, theirs = 2 * network * CODES, (2 * network + 1) * CODES
    exchange_rows(
        state.sums,
        at,
        state.embedding,
        (own + code_in(before, mover)) * HIDDEN,
        (own + code_in(after, mover)) * HIDDEN,
        (theirs + code_in(before, 1 - mover)) * HIDDEN,
        (theirs + code_in(after, 1 - mover)) * HIDDEN,
    )


@compiled
def sum_root(state: State) -> None:
    """Work out both sides' first layers from scratch. A new root needs this before `evaluate`."""
    for mover in range(2):
        at, network = mover * MAX_PLY * HIDDEN, network_of(state, mover)
        for unit in range(HIDDEN):
            state.sums[at + unit] = state.first_bias[network, unit]
        for point in range(CELLS):
            _exchange(state, at, mover, network, 0, state.readings[point])
        state.summed[0, mover] = True


@inlined
def _bring_up_to_date(state: State, mover: int, network: int) -> int:
    """Follow the moves since the mover's first layer was last needed. Returns where it is."""
    ply = state.ply
    while not state.summed[ply, mover]:
        ply -= 1
    at = (mover * MAX_PLY + ply) * HIDDEN
    for later in range(ply + 1, state.ply + 1):
        copy_row(state.sums, at + HIDDEN, at)
        at += HIDDEN
        for index in range(state.change_count[later]):
            before, after = state.changes[later, index, 1], state.changes[later, index, 2]
            _exchange(state, at, mover, network, before, after)
        state.summed[later, mover] = True
    return at


@internal
def evaluate(state: State) -> int:
    """The mover's prospects. `blur` adds an error of up to that much, fixed for each position."""
    network, zero = network_of(state, state.mover), np.float32(0)
    at, odds = _bring_up_to_date(state, state.mover, network), zero
    for unit in range(HIDDEN):
        total = np.float32(state.sums[at + unit]) * np.float32(1 / FIRST_SCALE)
        odds += total * state.direct[network, unit]
        state.activity[unit] = max(total, zero)
    for second in range(SECOND):
        total = state.second_bias[network, second]
        for unit in range(HIDDEN):
            total += state.activity[unit] * state.second[network, second, unit]
        odds += max(total, zero) * state.output[network, second]
    error = ((state.key >> 40 & 255) - 128) * state.blur >> 7
    return max(-_LIMIT, min(_LIMIT, int(odds * ODDS_SCALE) + error))
