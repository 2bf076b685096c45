"""What the network makes of its sums: the mover's prospects, and a second look at the moves."""

from games.five.engine.core.candidates import ABOVE_ALL, APPEAL_SCALE, next_ranked, point_of
from games.five.engine.core.compiling.native import inlined, internal
from games.five.engine.core.compiling.rows import floats, larger, load, positive, store, total
from games.five.engine.core.layout import (
    CLASSES,
    HIDDEN,
    INPUTS,
    ODDS_SCALE,
    POINT_BITS,
    WIDTH,
    State,
)
from games.five.engine.core.position import shapes_along, strongest
from games.five.engine.core.sums import CELL_SCALE, LINE_SCALE, cell_row, current_sums

#: These bring each of the inputs to about one.
CELLS_SHARE, LINES_SHARE, PEAKS_SHARE = 1 / 16, 1 / 8, 1 / 2
#: A move with this much less appeal than the first gets no second look.
HOPELESS = 5 * APPEAL_SCALE
#: Bits dropped from each line, so that their sum fits in 16.
_COARSENING = 3
_LIMIT = 3000


@inlined
def situation(state: State) -> tuple[int, int]:
    """The rows among SITUATIONS for the most that each side could threaten."""
    mover, first = state.mover, 2 * CLASSES * state.mover
    return first + strongest(state, mover), first + CLASSES + strongest(state, 1 - mover)


@inlined
def _gather_inputs(state: State) -> None:
    at = current_sums(state)
    peaks = positive(load(state.sums, at + 1))
    lines = peaks >> _COARSENING
    for row in range(at + 2, at + state.sum_count):
        line = positive(load(state.sums, row))
        lines += line >> _COARSENING
        peaks = larger(peaks, line)
    store(state.inputs, 0, floats(load(state.sums, at)) * (CELLS_SHARE / CELL_SCALE))
    store(state.inputs, 1, floats(lines) * (LINES_SHARE * (1 << _COARSENING) / LINE_SCALE))
    store(state.inputs, 2, floats(peaks) * (PEAKS_SHARE / LINE_SCALE))


@internal
def evaluate(state: State) -> int:
    """The mover's prospects. `blur` adds an error of up to that much, fixed for each position."""
    _gather_inputs(state)
    mover, (own, theirs) = state.mover, situation(state)
    first = load(state.first_bias, own) + load(state.first_bias, theirs)
    for unit in range(WIDTH):
        row = INPUTS * WIDTH * mover + unit
        # Summed apart, so that the additions need not wait for each other.
        first += (
            load(state.first, row) * state.inputs[0, unit]
            + load(state.first, row + WIDTH) * state.inputs[1, unit]
            + load(state.first, row + 2 * WIDTH) * state.inputs[2, unit]
        )
    first, second = positive(first), load(state.second_bias, mover)
    store(state.activity, 0, first)
    for unit in range(HIDDEN):
        second += load(state.second, HIDDEN * mover + unit) * state.activity[0, unit]
    output = load(state.output, own) + load(state.output, theirs)
    odds = total((first + positive(second)) * output)
    error = ((state.key >> 40 & 255) - 128) * state.blur >> 7
    return max(-_LIMIT, min(_LIMIT, int(odds * ODDS_SCALE) + error))


@internal
def refine(state: State, count: int) -> None:
    """Correct the appeal of the likelier ranked moves, by what else stands on their lines."""
    moves, at = state.moves[state.ply], current_sums(state)
    least = next_ranked(state, count, ABOVE_ALL) - (HOPELESS << POINT_BITS)
    own, theirs = situation(state)
    taste = load(state.cell_appeal, own) + load(state.cell_appeal, theirs)
    taste = taste * (LINE_SCALE / CELL_SCALE)
    for index in range(count):
        if moves[index] > least:
            point = point_of(moves[index])
            reading = state.readings[point]
            appeal = floats(cell_row(state, reading)) * taste
            for direction in range(4):
                line = positive(load(state.sums, at + state.line_of[point, direction]))
                row = 256 * state.mover + shapes_along(reading, direction)
                appeal += floats(line) * load(state.line_appeal, row)
            moves[index] += int(total(appeal) * (APPEAL_SCALE / LINE_SCALE)) << POINT_BITS
