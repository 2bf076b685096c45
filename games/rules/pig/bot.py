"""Each level has its own idea of how many points a turn should bring."""

from random import Random
from typing import Any

#: The range of a turn's goal, with an ordinary die.
WHIMS = {"easy": (4, 12), "medium": (10, 25)}


def goal(view: Any, seat: int, level: str) -> float:
    """The points at which to bank."""
    scores, teams, target = view["scores"], view["teams"], view["target_score"]
    rivals = [other for other in view["contenders"] if teams[other] != teams[seat]]
    mine, best = scores[seat], max(scores[rival] for rival in rivals)
    # Beyond the sum of the scoring faces, one more roll loses more than it gains.
    break_even = sum(range(2, view["dice_sides"] + 1))

    if level != "easy" and best >= target - 1:
        return max(target, best + 1) - mine
    if level in WHIMS:
        # A bot is asked afresh before each roll, and this seed keeps one goal for the turn.
        whim = Random(f"{view['round']} {seat} {view['recent']}").randint(*WHIMS[level])
        return min(whim * break_even / 20, target - mine)
    if target - max(mine, best) <= 1.4 * break_even:
        return target - mine
    return break_even + 1 + (best - mine) / 8
