"""Black's fouls in Renju."""

from games.five.engine.core import shapes, threats
from games.five.engine.core.compiling.native import compiled, inlined
from games.five.engine.core.layout import BLACK, EMPTY, REACH, STEPS, State
from games.five.engine.core.position import code_from, code_in, flip, window_at
from games.five.engine.core.shapes import shape_in, slot_at, with_stone


@inlined
def _code_now(state: State, point: int) -> int:
    """Read from the lines, since the readings do not know of stones that are only being tried."""
    packed = 0
    for direction in range(4):
        packed |= state.line_shapes[window_at(state, point, direction)] << 8 * direction
    return code_from(state, packed, BLACK)


@compiled
def _breaks_rules(state: State, point: int) -> bool:
    verdict = state.foul_of[_code_now(state, point)]
    if verdict != threats.PERHAPS_FOUL:
        return verdict == threats.FOUL
    flip(state, point, BLACK + 1)
    real_threes = 0
    for direction in range(4):
        window = window_at(state, point, direction)
        if not shapes.OPEN_THREE <= shape_in(state, window, BLACK) < shapes.FOUR:
            continue
        for offset in range(1 - REACH, REACH):
            end = point + offset * STEPS[direction]
            # A three is real if it can become a straight four by neither a foul nor a five.
            if (
                state.cells[end] == EMPTY
                and shape_in(state, with_stone(window, slot_at(offset), BLACK), BLACK)
                == shapes.OPEN_FOUR
                and state.threat_of[BLACK, _code_now(state, end)] != threats.FIVE
                and not _breaks_rules(state, end)
            ):
                real_threes += 1
                break
    flip(state, point, BLACK + 1)
    return real_threes > 1


@inlined
def is_restricted(state: State, colour: int) -> bool:
    return state.has_fouls and colour == BLACK


@inlined
def is_foul(state: State, point: int) -> bool:
    """Whether the side to move may not play on this empty point."""
    return (
        is_restricted(state, state.mover)
        and state.foul_of[code_in(state.readings[point], BLACK)] != threats.FAIR
        and _breaks_rules(state, point)
    )


@compiled
def forbids(state: State, point: int) -> bool:
    """`is_foul`, for Python to call."""
    return is_foul(state, point)
