"""How much of the tree to leave out. The numbers were tuned on the engine's games against itself.

Depths count in PLY units, so that a move may cost part of one. A move's `shortfall` is how much
less appeal it has than the most appealing one, and `tried` counts the moves before it.
"""

from math import log

from games.five.engine.core.compiling.native import inlined

PLY = 16


@inlined
def is_far_ahead(static: int, beta: int, depth: int, threatened: bool) -> bool:
    return static - 10 - 3 * depth - 175 * threatened >= beta


@inlined
def is_far_behind(static: int, alpha: int, depth: int) -> bool:
    return static + 135 + 72 * depth // PLY + 9 * depth * depth // (PLY * PLY) <= alpha


@inlined
def is_too_late(tried: int, shortfall: int, depth: int, improving: bool) -> bool:
    allowed = (28 + depth * (28 if improving else 15) // PLY) // 10
    return tried >= allowed or shortfall > 170 + 31 * depth // PLY


@inlined
def is_too_late_at_root(tried: int, shortfall: int, depth: int) -> bool:
    return tried > 8 and shortfall > 300 + 28 * depth // PLY


@inlined
def without_guide(depth: int) -> int:
    """A node with no best move from an earlier search is seldom an important one."""
    return depth - 5 if depth >= 3 * PLY else depth


@inlined
def move_cost(defending: bool, threatening: bool) -> int:
    """Answers to a threat are few, so making one or following them costs little."""
    return 11 if threatening else 6 if defending else PLY


@inlined
def reduction(tried: int, shortfall: int, depth: int, expected_cut: bool, principal: bool) -> int:
    late = int(11 * log(tried + 1) * log(1 + depth / PLY))
    return max(0, late + 17 * shortfall // 128 + 11 * expected_cut - PLY * principal)


@inlined
def reduction_at_root(tried: int, shortfall: int, depth: int) -> int:
    return reduction(tried, shortfall, depth, False, True) * 11 // 16
