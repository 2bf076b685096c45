"""Recorded positions as the network sees them: how many cells have each code, for each side."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy import sparse

from benchmarks.fitting import replay
from games.five.engine.core.layout import CELLS, CODES, NOWHERE, State
from games.five.engine.core.position import code_in, strongest
from games.five.engine.core.tactics.fours import win_by_fours
from games.five.engine.core.threats import FIVE
from games.five.engine.engine import Engine

_CODES_A_POSITION = 260


class Examples(NamedTuple):
    counts: sparse.csr_array
    targets: np.ndarray
    networks: np.ndarray


@njit
def _tally(state: State, counts: np.ndarray, sign: int) -> None:
    for point in range(CELLS):
        for role in range(2):
            code = code_in(state.readings[point], state.mover ^ role)
            if code:
                counts[role * CODES + code] += sign


@njit
def _extract(state: State, moves: np.ndarray) -> tuple[np.ndarray, ...]:
    empty = np.zeros(2 * CODES, np.int16)
    _tally(state, empty, -1)
    columns = np.empty(len(moves) * _CODES_A_POSITION, np.int32)
    values = np.empty(len(columns), np.int16)
    ends, used, end = [0], np.zeros(len(moves), np.bool_), 0
    for index in np.flatnonzero(moves.best):
        replay.reach(state, moves, index)
        state.fours_limit = state.nodes + 60
        # The search never trusts the network with these.
        if strongest(state, 1 - state.mover) == FIVE or win_by_fours(state, NOWHERE):
            continue
        counts = empty.copy()
        _tally(state, counts, 1)
        for column in range(len(counts)):
            if counts[column]:
                columns[end], values[end] = column, counts[column]
                end += 1
        ends.append(end)
        used[index] = True
    return values[:end].copy(), columns[:end].copy(), np.array(ends, np.int32), used


def read(engine: Engine, files: list[Path]) -> Examples:
    parts = []
    for file in files:
        moves = replay.load(engine, file)
        *table, used = _extract(engine.state, moves)
        targets, networks = (
            moves["target"][used],
            moves["number"][used] % 2 * engine.state["has_fouls"],
        )
        counts = sparse.csr_array(tuple(table), (len(targets), 2 * CODES), np.float32)
        parts.append((counts, targets, networks))
    counts, targets, networks = zip(*parts, strict=True)
    return Examples(sparse.vstack(counts), np.concatenate(targets), np.concatenate(networks))
