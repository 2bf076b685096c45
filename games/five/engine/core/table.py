"""The transposition table: what searches have learnt of positions, in buckets of two entries."""

from games.five.engine.core.compiling.instructions import prefetch
from games.five.engine.core.compiling.native import inlined
from games.five.engine.core.layout import DECIDED, POINT_MASK, TABLE_SIZE, State

#: How an entry's score bounds the true one. An exact score is both.
AT_MOST, AT_LEAST, EXACT = 1, 2, 3


@inlined
def _bucket(key: int) -> int:
    return (key & TABLE_SIZE // 2 - 1) * 4


@inlined
def expect(state: State, key: int) -> None:
    prefetch(state.table, _bucket(key))


@inlined
def move_of(entry: int) -> int:
    return entry & POINT_MASK


@inlined
def bound_of(entry: int) -> int:
    return entry >> 11 & 3


@inlined
def depth_of(entry: int) -> int:
    return entry >> 13 & 0x7FF


@inlined
def static_of(entry: int) -> int:
    return entry << 16 >> 48


@inlined
def score_of(entry: int, ply: int) -> int:
    """An entry counts a win from its own position, and a search counts it from the root."""
    score = entry >> 48
    return score - ply if score >= DECIDED else score + ply if score <= -DECIDED else score


@inlined
def look_up(state: State) -> int:
    """The position's entry, or 0."""
    at = _bucket(state.key)
    if state.table[at] == state.key:
        return state.table[at + 1]
    return state.table[at + 3] if state.table[at + 2] == state.key else 0


@inlined
def _worth(state: State, at: int) -> int:
    if state.table[at] == state.key:
        return -1
    entry = state.table[at + 1]
    return depth_of(entry) + 1 if entry >> 24 & 255 == state.age & 255 else 0


@inlined
def store(state: State, move: int, bound: int, depth: int, static: int, score: int) -> None:
    at = _bucket(state.key)
    if _worth(state, at + 2) < _worth(state, at):
        at += 2
    score += state.ply if score >= DECIDED else -state.ply if score <= -DECIDED else 0
    state.table[at] = state.key
    state.table[at + 1] = (
        move | bound << 11 | depth << 13 | (state.age & 255) << 24 | (static & 0xFFFF) << 32
    ) | score << 48
