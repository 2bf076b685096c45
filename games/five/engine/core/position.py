"""Placing and lifting stones, with every empty cell's reading kept up to date.

A reading holds a byte of shapes for each direction, then Black's code and White's.
"""

from games.five.engine.core.compiling.instructions import band_maximum, lowest_bit, row_at_least
from games.five.engine.core.compiling.native import compiled, inlined, internal
from games.five.engine.core.layout import (
    BAND,
    BLACK,
    CELLS,
    EDGE,
    EMPTY,
    MARGIN,
    NOWHERE,
    REACH,
    STEPS,
    STRIDE,
    WHITE,
    State,
)

_SIDE = (1 << 2 * REACH) - 1
_ALL_EDGE = -1
_SHAPES = (1 << 32) - 1
_NIBBLES = 0x0F0F0F0F
#: Distinguishes positions that differ only in who moves.
_TURN_KEY = 0x5DEECE66D1234567


@inlined
def _locate(point: int, direction: int) -> tuple[int, int]:
    """Which line of this direction a point is on, and how far along it."""
    column, row = point & STRIDE - 1, (point >> 5) - MARGIN
    if direction == 0:
        return row, column
    if direction == 1:
        return column, row
    return (column - row + STRIDE if direction == 2 else column + row), row


@inlined
def _onwards(line: int, first: int) -> int:
    """The line from this cell on. What lies beyond either end reads as edge."""
    return line >> 2 * first if first >= 0 else ~(~line << -2 * first)


@inlined
def _window(around: int) -> int:
    return around & _SIDE | around >> 2 & _SIDE << 2 * REACH


@inlined
def window_at(state: State, point: int, direction: int) -> int:
    line, along = _locate(point, direction)
    return _window(_onwards(state.lines[direction, line], along - REACH))


@inlined
def flip(state: State, point: int, content: int) -> None:
    """Put something on an empty cell, or take it off again, leaving the readings as they are."""
    state.cells[point] ^= content
    for direction in range(4):
        line, along = _locate(point, direction)
        state.lines[direction, line] ^= content << 2 * along


@inlined
def shapes_of(shapes: int, colour: int) -> int:
    """One colour's four shapes, as an index of `code_of`."""
    own = shapes >> 4 * colour & _NIBBLES
    return (own | own >> 12) & 0xFFFF


@inlined
def code_from(state: State, shapes: int, colour: int) -> int:
    return state.code_of[shapes_of(shapes, colour)]


@inlined
def code_in(reading: int, colour: int) -> int:
    return reading >> 32 + 16 * colour & 0x7FFF


@inlined
def with_line(reading: int, direction: int, line_shapes: int) -> int:
    return reading & _SHAPES & ~(255 << 8 * direction) | line_shapes << 8 * direction


@inlined
def shapes_along(reading: int, direction: int) -> int:
    return reading >> 8 * direction & 255


@inlined
def shape_at(state: State, point: int, direction: int, colour: int) -> int:
    return state.readings[point] >> 8 * direction + 4 * colour & 15


@inlined
def threat_at(state: State, point: int, colour: int) -> int:
    return state.threats[colour * CELLS + point]


@inlined
def strongest(state: State, colour: int) -> int:
    """The highest class of threat that a colour could make with one stone."""
    return state.strongest[state.ply, colour]


@inlined
def rows(state: State) -> range:
    """The first cell of each row."""
    return range(MARGIN * STRIDE, (MARGIN + state.height) * STRIDE, STRIDE)


@inlined
def threats_in_row(state: State, row: int, colour: int, least: int) -> int:
    return row_at_least(state.threats, colour * CELLS + row, least)


@internal
def first_threat(state: State, colour: int, least: int) -> int:
    for row in rows(state):
        found = threats_in_row(state, row, colour, least)
        if found:
            return row + lowest_bit(found)
    return NOWHERE


@inlined
def _coded(state: State, shapes: int) -> int:
    return shapes | code_from(state, shapes, BLACK) << 32 | code_from(state, shapes, WHITE) << 48


@inlined
def _record(state: State, point: int, reading: int) -> None:
    state.readings[point] = reading
    state.threats[point] = state.threat_of[0, code_in(reading, BLACK)]
    state.threats[CELLS + point] = state.threat_of[1, code_in(reading, WHITE)]


@inlined
def _list_changes(state: State, count: int, point: int, direction: int) -> int:
    """Adds the cells whose shapes a new stone changed on one line: each, its reading, its shapes.

    Every cell is written and only some are counted, since a branch would be hard to predict.
    """
    index, along = _locate(point, direction)
    line = _onwards(state.lines[direction, index], along - 2 * REACH)
    changes = state.changes[state.ply]
    for slot in range(2 * REACH):
        step = slot + (slot >= REACH)
        cell, around = point + (step - REACH) * STEPS[direction], line >> 2 * step
        is_empty, reading = around >> 2 * REACH & 3 == EMPTY, state.readings[cell]
        shapes = state.line_shapes[_window(around) * is_empty]
        changes[count, 0], changes[count, 1] = cell, reading
        changes[count, 2] = with_line(reading, direction, shapes)
        count += is_empty & (shapes != shapes_along(reading, direction))
    return count


@inlined
def _survey(state: State) -> None:
    for colour in range(2):
        top = colour * CELLS + MARGIN * STRIDE
        largest = band_maximum(state.threats, top)
        if state.height > BAND:
            largest = max(largest, band_maximum(state.threats, top + BAND * STRIDE))
        state.strongest[state.ply, colour] = largest
    state.summed[state.ply] = False


@inlined
def key_after(state: State, point: int) -> int:
    return state.key ^ state.keys[state.mover, point] ^ _TURN_KEY


@inlined
def recent_move(state: State, plies_ago: int) -> int:
    return state.played[state.ply + 2 - plies_ago]


@internal
def play(state: State, point: int) -> None:
    state.key = key_after(state, point)
    flip(state, point, state.mover + 1)
    state.played[state.ply + 2] = point
    state.mover ^= 1
    state.ply += 1
    state.vacant -= 1
    state.nodes += 1
    changes = state.changes[state.ply]
    changes[0, 0], changes[0, 1], changes[0, 2] = point, state.readings[point], 0
    # Spelt out, so that each direction is compiled with its own constants.
    count = _list_changes(state, 1, point, 0)
    count = _list_changes(state, count, point, 1)
    count = _list_changes(state, count, point, 2)
    count = _list_changes(state, count, point, 3)
    for index in range(count):
        changes[index, 2] = _coded(state, changes[index, 2])
        _record(state, changes[index, 0], changes[index, 2])
    state.change_count[state.ply] = count
    _survey(state)


@internal
def undo(state: State) -> None:
    ply = state.ply
    for index in range(state.change_count[ply]):
        _record(state, state.changes[ply, index, 0], state.changes[ply, index, 1])
    point = recent_move(state, 1)
    state.mover ^= 1
    state.ply -= 1
    state.vacant += 1
    flip(state, point, state.mover + 1)
    state.key = key_after(state, point)


@compiled
def read_cells(state: State, salt: int) -> None:
    """Make `cells` and `mover` the root. Positions under different salts share nothing."""
    state.ply = state.vacant = 0
    state.key = salt ^ _TURN_KEY * state.mover
    for direction in range(4):
        for line in range(2 * STRIDE):
            state.lines[direction, line] = _ALL_EDGE
    for point in range(MARGIN * STRIDE, (MARGIN + state.height) * STRIDE):
        held, state.cells[point] = state.cells[point], EDGE
        flip(state, point, held ^ EDGE)
        for colour in range(2):
            if held & colour + 1:
                state.key ^= state.keys[colour, point]
    for point in range(CELLS):
        shapes = 0
        if state.cells[point] == EMPTY:
            state.vacant += 1
            for direction in range(4):
                shapes |= state.line_shapes[window_at(state, point, direction)] << 8 * direction
        _record(state, point, _coded(state, shapes))
    _survey(state)
