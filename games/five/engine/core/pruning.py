"""How much of the tree to leave out. The numbers were tuned on the engine's games against itself.

Depths count in PLY units, so that a move may cost part of one. A move's `shortfall` is how much
less appeal it has than the most appealing one, and `tried` counts the moves before it.
"""

from math import log

from games.five.engine.core.compiling.native import inlined

PLY = 16


@inlined
def is_far_ahead(static: int, beta: int, depth: int, threatened: bool) -> bool:
    return static - 7 - 3 * depth - 145 * threatened >= beta


@inlined
def is_far_behind(static: int, alpha: int, depth: int) -> bool:
    return static + 85 + 58 * depth // PLY + 10 * depth * depth // (PLY * PLY) <= alpha


@inlined
def is_too_late(tried: int, shortfall: int, depth: int, improving: bool) -> bool:
    allowed = 3 + depth * (32 if improving else 15) // (10 * PLY)
    return tried >= allowed or shortfall > 180 + 28 * depth // PLY


@inlined
def is_too_late_at_root(tried: int, shortfall: int, depth: int) -> bool:
    return tried > 8 and shortfall > 300 + 28 * depth // PLY


@inlined
def without_guide(depth: int) -> int:
    """A node with no best move from an earlier search is seldom an important one."""
    return depth - 4 if depth >= 3 * PLY else depth


@inlined
def move_cost(defending: bool) -> int:
    """Answers to a threat are few, so following them costs little."""
    return 7 if defending else PLY


@inlined
def reduction(tried: int, shortfall: int, depth: int, expected_cut: bool, principal: bool) -> int:
    late = int(12 * log(tried + 1) * log(1 + depth / PLY))
    return max(0, late + 7 * shortfall // 64 + 8 * expected_cut - PLY * principal)


@inlined
def reduction_at_root(tried: int, shortfall: int, depth: int) -> int:
    return reduction(tried, shortfall, depth, False, True) * 11 // 16
