"""Wins that need little or no search. Each function gives the plies to the five, or 0."""

from games.five.engine.core.compiling.instructions import lowest_bit
from games.five.engine.core.compiling.native import compiled, inlined
from games.five.engine.core.fouls import is_foul, is_restricted
from games.five.engine.core.layout import MAX_PLY, NOWHERE, REACH, STRIDE, State
from games.five.engine.core.position import (
    first_threat,
    play,
    rows,
    strongest,
    threat_at,
    threats_in_row,
    undo,
)
from games.five.engine.core.tactics.defences import list_blocks
from games.five.engine.core.threats import (
    DOUBLE_THREE,
    FIVE,
    FOUR,
    FOUR_PLUS,
    FOUR_THREE,
    WINNING_FOUR,
)


@inlined
def evident_win(state: State) -> int:
    own, theirs = strongest(state, state.mover), strongest(state, 1 - state.mover)
    if own == FIVE:
        return 1
    if own == WINNING_FOUR and theirs < FIVE:
        return 3
    # With no four of their own the opponent cannot gain the turn that two threats would need.
    if theirs < FOUR and own in (FOUR_THREE, DOUBLE_THREE):
        return 0 if is_restricted(state, state.mover) else 5
    return 0


@inlined
def _in_line(point: int, other: int) -> bool:
    across = abs((point & STRIDE - 1) - (other & STRIDE - 1))
    down = abs((point >> 5) - (other >> 5))
    return max(across, down) < REACH and (across == down or across == 0 or down == 0)


@compiled
def win_by_fours(state: State, previous: int) -> int:
    """A quick look at the likely chains of fours. What it finds is sure, but it may miss some."""
    plies = evident_win(state)
    if plies:
        return plies
    mover = state.mover
    # White's plainest four may be aimed at a foul.
    least = FOUR if is_restricted(state, 1 - mover) else FOUR_PLUS
    forced = NOWHERE
    if strongest(state, 1 - mover) == FIVE:
        forced, least = first_threat(state, 1 - mover, FIVE), FOUR
        if threat_at(state, forced, mover) < FOUR:
            return 0
    if strongest(state, mover) < least or state.ply >= MAX_PLY - 4:
        return 0
    for row in rows(state):
        found = threats_in_row(state, row, mover, least)
        while found and state.nodes < state.fours_limit:
            point = row + lowest_bit(found)
            found &= found - 1
            if forced:
                if point != forced:
                    continue
            elif previous and not _in_line(point, previous):
                continue
            if is_foul(state, point):
                continue
            play(state, point)
            longest = 0 if strongest(state, 1 - mover) == FIVE else 1
            for index in range(list_blocks(state) if longest else 0):
                play(state, state.moves[state.ply, index])
                plies = win_by_fours(state, point)
                undo(state)
                longest = max(longest, plies) if plies else 0
                if not plies:
                    break
            undo(state)
            if longest:
                return longest + 2
    return 0
