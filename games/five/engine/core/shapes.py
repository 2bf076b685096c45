"""What a stone would make on one line, worked out from the win rule for every window.

A window is the ten cells around an empty point, two bits each, the far left one lowest.
"""

from games.five.engine.core.compiling.native import compiled, inlined, internal
from games.five.engine.core.layout import BLACK, EDGE, EMPTY, REACH, WINDOWS, State

# Each shape is one stone short of a higher one. A wide shape has more ways to get there.
(
    DEAD,
    FOUL,
    ONE,
    OPEN_ONE,
    TWO,
    WIDE_TWO,
    OPEN_TWO,
    WIDE_OPEN_TWO,
    WIDEST_OPEN_TWO,
    THREE,
    WIDE_THREE,
    OPEN_THREE,
    WIDE_OPEN_THREE,
    FOUR,
    OPEN_FOUR,
    FIVE,
) = range(16)

SLOTS = 2 * REACH


@inlined
def shape_in(state: State, window: int, colour: int) -> int:
    return state.line_shapes[window] >> 4 * colour & 15


@inlined
def with_stone(window: int, slot: int, colour: int) -> int:
    return window | (colour + 1) << 2 * slot


@inlined
def slot_at(offset: int) -> int:
    return offset + REACH - (offset > 0)


@inlined
def _held(window: int, slot: int) -> int:
    return window >> 2 * slot & 3


@inlined
def _can_occur(window: int) -> bool:
    """Beyond the edge there is only more edge."""
    for slot in range(1, REACH):
        if _held(window, slot) == EDGE and _held(window, slot - 1) != EDGE:
            return False
        if _held(window, SLOTS - 1 - slot) == EDGE and _held(window, SLOTS - slot) != EDGE:
            return False
    return True


@internal
def _run(window: int, colour: int) -> tuple[int, int]:
    """The length of the run through the middle, and how many of its ends the opponent holds."""
    length, blocked = 1, 0
    for side in (-1, 1):
        for distance in range(1, REACH + 1):
            held = _held(window, slot_at(side * distance))
            if held != colour + 1:
                blocked += held == 2 - colour
                break
            length += 1
    return length, blocked


@internal
def _ways(state: State, window: int, colour: int, lowest: int, highest: int) -> int:
    """How many further stones would each make a shape in this range."""
    ways = 0
    for slot in range(SLOTS):
        if _held(window, slot) == EMPTY:
            ways += lowest <= shape_in(state, with_stone(window, slot, colour), colour) <= highest
    return ways


@internal
def _can_be_stopped(state: State, window: int, colour: int) -> bool:
    for slot in range(SLOTS):
        answered = with_stone(window, slot, 1 - colour)
        if _held(window, slot) == EMPTY and not _ways(state, answered, colour, FIVE, FIVE):
            return True
    return False


@internal
def _shape(state: State, window: int, colour: int, winning_runs: int) -> int:
    length, blocked = _run(window, colour)
    restricted = state.has_fouls and colour == BLACK
    if winning_runs >> 3 * length + blocked & 1:
        return FIVE
    if restricted and length > 5:
        return FOUL
    if _ways(state, window, colour, FIVE, FIVE):
        if _can_be_stopped(state, window, colour):
            return FOUR
        # Two ways to five that are not one straight four are two fours on one line.
        return FOUL if restricted and length != 4 else OPEN_FOUR
    ways = _ways(state, window, colour, OPEN_FOUR, OPEN_FOUR)
    if ways:
        return WIDE_OPEN_THREE if ways > 1 else OPEN_THREE
    ways = _ways(state, window, colour, FOUR, FOUR)
    if ways:
        return WIDE_THREE if ways > 2 else THREE
    ways = _ways(state, window, colour, OPEN_THREE, WIDE_OPEN_THREE)
    if ways:
        return WIDEST_OPEN_TWO if ways > 3 else WIDE_OPEN_TWO if ways > 2 else OPEN_TWO
    ways = _ways(state, window, colour, THREE, WIDE_THREE)
    if ways:
        return WIDE_TWO if ways > 3 else TWO
    if _ways(state, window, colour, OPEN_TWO, WIDEST_OPEN_TWO):
        return OPEN_ONE
    return ONE if _ways(state, window, colour, TWO, WIDE_TWO) else DEAD


@compiled
def fill_line_shapes(state: State, black_runs: int, white_runs: int, dead_cells: bool) -> None:
    """Bit `3 * length + blocked ends` of a colour's runs says whether such a run wins."""
    # A stone raises a window's number, so going downwards meets each window's successors first.
    for window in range(WINDOWS - 1, -1, -1):
        if dead_cells or _can_occur(window):
            black, white = (
                _shape(state, window, 0, black_runs),
                _shape(state, window, 1, white_runs),
            )
            state.line_shapes[window] = black | white << 4
