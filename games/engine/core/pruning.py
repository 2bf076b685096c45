"""How much of the tree to leave out. Depths count in PLY units, so that a move may cost a part."""

from math import log

from games.engine.core.layout import State
from games.engine.core.native import inlined

PLY = 16


@inlined
def is_far_ahead(state: State, static: int, beta: int, depth: int, threatened: bool) -> bool:
    k = state.knobs
    return static - k[0] - depth * k[1] // PLY - threatened * k[2] >= beta


@inlined
def is_far_behind(state: State, static: int, alpha: int, depth: int) -> bool:
    k = state.knobs
    return static + k[3] + depth * k[4] // PLY + depth * depth * k[5] // (PLY * PLY) <= alpha


@inlined
def is_too_late(state: State, tried: int, shortfall: int, depth: int, improving: bool) -> bool:
    """`shortfall` is how much less appeal a move has than the most appealing one."""
    k = state.knobs
    allowed = k[6] + depth * (k[7] + improving * k[8]) // (PLY * 10)
    return tried >= allowed or shortfall > k[9] + depth * k[10] // PLY


@inlined
def move_cost(state: State, defending: bool, choices: int) -> int:
    k = state.knobs
    return (k[11] if choices > 1 else k[12]) if defending else k[13]


@inlined
def reduction(state: State, tried: int, shortfall: int, depth: int, expected_cut: bool, principal: bool) -> int:
    k = state.knobs
    late = log(tried + 1) * log(1 + depth / PLY) * k[14]
    return max(0, int(late) + shortfall * k[15] // 64 + expected_cut * k[16] - principal * k[17])
