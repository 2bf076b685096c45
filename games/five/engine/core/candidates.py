"""Listing moves, and ranking them by a fitted guess at which one a search would choose.

A ranked move is its appeal, shifted above its point. APPEAL_SCALE more is e times as likely.
"""

import numpy as np

from games.five.engine.core.compiling.instructions import lowest_bit
from games.five.engine.core.compiling.native import inlined, internal
from games.five.engine.core.layout import (
    CELLS,
    CLASSES,
    CODES,
    EMPTY,
    POINT_BITS,
    POINT_MASK,
    STRIDE,
    State,
)
from games.five.engine.core.position import code_in, recent_move, rows, threat_at, threats_in_row
from games.five.engine.core.tactics.defences import UNTHREATENED, list_defences
from games.five.engine.core.threats import LINK

APPEAL_SCALE = 64
ABOVE_ALL, BELOW_ALL = 1 << 30, -(1 << 30)

_NEAR = 5
_NEARNESSES = 22
_BOTH_THREATS = 2 * CODES
_NEAR_OWN = _BOTH_THREATS + 2 * CLASSES * CLASSES
_NEAR_THEIRS = _NEAR_OWN + CLASSES * _NEARNESSES


def nearness_table() -> np.ndarray:
    """For the difference of two points, plus CELLS: its class under symmetry, or 0 if far."""
    table = np.zeros(2 * CELLS, np.int8)
    for across in range(-_NEAR, _NEAR + 1):
        for down in range(-_NEAR, _NEAR + 1):
            short, long = sorted((abs(across), abs(down)))
            table[CELLS + down * STRIDE + across] = 1 + long * (long + 1) // 2 + short
    return table


@inlined
def policy_row(state: State) -> int:
    return state.mover if state.has_fouls else 0


@inlined
def circumstances(state: State, defending: bool) -> tuple[int, int, int, int]:
    """What `features` needs to know that is the same for every move."""
    both = _BOTH_THREATS + defending * CLASSES * CLASSES
    return state.mover, both, CELLS - recent_move(state, 2), CELLS - recent_move(state, 1)


@inlined
def features(
    state: State, point: int, given: tuple[int, int, int, int]
) -> tuple[int, int, int, int, int]:
    """The entries of the policy table whose sum is a move's appeal."""
    mover, both, from_own, from_theirs = given
    own, theirs = threat_at(state, point, mover), threat_at(state, point, 1 - mover)
    return (
        code_in(state.readings[point], mover),
        CODES + code_in(state.readings[point], 1 - mover),
        both + own * CLASSES + theirs,
        _NEAR_OWN + own * _NEARNESSES + state.nearness[from_own + point],
        _NEAR_THEIRS + theirs * _NEARNESSES + state.nearness[from_theirs + point],
    )


@internal
def list_threatening(state: State, own_least: int, their_least: int) -> int:
    """The points where either side could make at least so much."""
    mover, ply, count = state.mover, state.ply, 0
    for row in rows(state):
        found = threats_in_row(state, row, mover, own_least)
        found |= threats_in_row(state, row, 1 - mover, their_least)
        while found:
            state.moves[ply, count] = row + lowest_bit(found)
            found &= found - 1
            count += 1
    return count


@inlined
def list_sensible(state: State) -> tuple[int, bool]:
    """The defences if some are needed, or else every linked move. Their count, and which it is."""
    count = list_defences(state)
    if count == UNTHREATENED:
        return list_threatening(state, LINK, LINK), False
    return count, True


@internal
def list_empty(state: State) -> int:
    count = 0
    for row in rows(state):
        for point in range(row, row + STRIDE):
            if state.cells[point] == EMPTY:
                state.moves[state.ply, count] = point
                count += 1
    return count


@internal
def rank(state: State, count: int, defending: bool) -> None:
    """Turn the listed points into ranked moves."""
    mover, ply, given = state.mover, state.ply, circumstances(state, defending)
    row = policy_row(state)
    for index in range(count):
        point = state.moves[ply, index] + 0
        a, b, c, d, e = features(state, point, given)
        appeal = state.history[mover, point] + state.policy[row, a] + state.policy[row, b]
        appeal += state.policy[row, c] + state.policy[row, d] + state.policy[row, e]
        state.moves[ply, index] = appeal << POINT_BITS | point


@inlined
def next_ranked(state: State, count: int, previous: int) -> int:
    """The best move after `previous`. Few are ever asked for, so this beats sorting."""
    moves, best, limit = state.moves[state.ply], np.int32(BELOW_ALL), np.int32(previous)
    for index in range(np.uint64(count)):
        best = max(best, moves[index] if moves[index] < limit else np.int32(BELOW_ALL))
    return best  # type: ignore[return-value]


@inlined
def point_of(ranked: int) -> int:
    return ranked & POINT_MASK
