"""The few moves that meet a threat. Each function lists them in `moves[ply]` and counts them."""

from games.five.engine.core import shapes
from games.five.engine.core.compiling.instructions import lowest_bit, row_at_least
from games.five.engine.core.compiling.native import inlined, internal
from games.five.engine.core.fouls import is_foul
from games.five.engine.core.layout import EMPTY, REACH, STEPS, STRIDE, State
from games.five.engine.core.position import (
    code_from,
    first_threat,
    rows,
    shape_at,
    strongest,
    threat_at,
    threats_in_row,
    window_at,
    with_line,
)
from games.five.engine.core.shapes import shape_in, slot_at, with_stone
from games.five.engine.core.threats import FIVE, FOUR, FOUR_THREE, WINNING_FOUR

#: Returned where the opponent has no threat that narrows the choice.
UNTHREATENED = -1


@inlined
def _window_after(state: State, point: int, direction: int, offset: int, colour: int) -> int:
    return with_stone(window_at(state, point, direction), slot_at(offset), colour)


@internal
def list_blocks(state: State) -> int:
    """Answers to a four: its point, or in Caro the cell that would close the five's second end."""
    mover, moves = state.mover, state.moves[state.ply]
    five = first_threat(state, 1 - mover, FIVE)
    moves[0] = five
    count = 0 if is_foul(state, five) else 1
    for direction in range(4 if state.ends_block else 0):
        if shape_at(state, five, direction, 1 - mover) == shapes.FIVE:
            for offset in range(-REACH, REACH + 1):
                cell = five + offset * STEPS[direction]
                if offset and state.cells[cell] == EMPTY:
                    window = _window_after(state, five, direction, offset, mover)
                    if shape_in(state, window, 1 - mover) != shapes.FIVE:
                        moves[count] = cell
                        count += 1
            break
    return count


@inlined
def _vote(state: State, cell: int, earlier_threats: int) -> None:
    """A cell's votes count the threats that it answers, for as long as it has answered them all."""
    if state.votes[cell] == earlier_threats:
        state.votes[cell] += 1


@internal
def _vote_for_spoilers(state: State, point: int, least: int, earlier_threats: int) -> None:
    """The cells that leave the opponent less than `least` on this point."""
    mover, attacker = state.mover, 1 - state.mover
    _vote(state, point, earlier_threats)
    for direction in range(4):
        if shape_at(state, point, direction, attacker) < shapes.OPEN_THREE:
            continue
        for offset in range(-REACH, REACH + 1):
            cell = point + offset * STEPS[direction]
            if offset and state.cells[cell] == EMPTY:
                line = state.line_shapes[_window_after(state, point, direction, offset, mover)]
                code = code_from(state, with_line(state.readings[point], direction, line), attacker)
                if state.threat_of[attacker, code] < least:
                    _vote(state, cell, earlier_threats)


@internal
def _blocks_of_four(state: State, point: int) -> tuple[int, int]:
    """Where the opponent's four on this point would be blocked: twice the same cell, or two."""
    attacker, first, last = 1 - state.mover, 0, 0
    for direction in range(4):
        if shape_at(state, point, direction, attacker) == shapes.FOUR:
            for offset in range(-REACH, REACH + 1):
                cell = point + offset * STEPS[direction]
                if offset and state.cells[cell] == EMPTY:
                    window = _window_after(state, point, direction, offset, state.mover)
                    if shape_in(state, window, attacker) < shapes.FOUR:
                        first, last = first or cell, cell
    return first, last


@internal
def _vote_for_counters(state: State, block: int, earlier_threats: int) -> None:
    """The cells after which this block would itself be a four, and so gain a turn."""
    mover = state.mover
    for direction in range(4):
        if shape_at(state, block, direction, mover) < shapes.THREE:
            continue
        for offset in range(1 - REACH, REACH):
            cell = block + offset * STEPS[direction]
            if offset and state.cells[cell] == EMPTY:
                window = _window_after(state, block, direction, offset, mover)
                if shape_in(state, window, mover) >= shapes.FOUR:
                    _vote(state, cell, earlier_threats)


@internal
def list_defences(state: State) -> int:
    """Against an open three or a four-three to come: what stops it, and the mover's own fours."""
    mover, attacker = state.mover, 1 - state.mover
    least = strongest(state, attacker)
    if least < FOUR_THREE:
        return UNTHREATENED
    dangers = 0
    for row in rows(state):
        found = threats_in_row(state, row, attacker, least)
        while found:
            point = row + lowest_bit(found)
            found &= found - 1
            if least < WINNING_FOUR:
                first, last = _blocks_of_four(state, point)
                if max(threat_at(state, first, mover), threat_at(state, last, mover)) >= FOUR:
                    continue
                _vote_for_counters(state, first, dangers)
                _vote_for_counters(state, last, dangers)
            _vote_for_spoilers(state, point, least, dangers)
            dangers += 1
    if not dangers:
        return UNTHREATENED
    count = 0
    for row in rows(state):
        found = row_at_least(state.votes, row, dangers) | threats_in_row(state, row, mover, FOUR)
        for cell in range(row, row + STRIDE):
            state.votes[cell] = 0
        while found:
            state.moves[state.ply, count] = row + lowest_bit(found)
            found &= found - 1
            count += 1
    return count
