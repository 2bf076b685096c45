"""Which system, and how many rounds, suit a field and the time at hand."""

import math

from msgspec import Struct

from . import knockout, round_robin
from .crosstable import System

LARGEST_SUGGESTED_ROUND_ROBIN = 8
# Rounds beyond those that find a winner sort out the places behind.
SPARE_SWISS_ROUNDS = 2


class Suggestion(Struct, frozen=True):
    system: System
    # 0 for an arena.
    rounds: int
    minutes: int


def most_swiss_rounds(players: int) -> int:
    """Up to here everyone has a new opponent left, however the earlier rounds fell.

    While each player has yet to meet half of the field, the field can be paired (Dirac's
    theorem). Withdrawals, forfeits and the rules on who opens can still end a Swiss sooner.
    """
    return max(1, math.ceil(players / 2))


def suggest(
    players: int,
    minutes: float | None,
    game_seconds: float,
    games: int = 1,
    pause_seconds: float = 60,
) -> Suggestion:
    """`game_seconds` is the length of a long game, since a round waits for its last."""
    players = max(2, players)

    def lasting(system: System, rounds: int) -> Suggestion:
        seconds = rounds * games * game_seconds + (rounds - 1) * pause_seconds
        return Suggestion(system, rounds, math.ceil(seconds / 60))

    choices = []
    if players <= LARGEST_SUGGESTED_ROUND_ROBIN:
        choices.append(lasting("round_robin", round_robin.total_rounds(players)))
    fewest = knockout.total_rounds(players)
    most = min(fewest + SPARE_SWISS_ROUNDS, most_swiss_rounds(players))
    choices += [lasting("swiss", rounds) for rounds in range(most, fewest - 1, -1)]
    if minutes is None:
        return choices[0]
    # With too little time for a Swiss to find a winner, an arena at least wastes none.
    arena = Suggestion("arena", 0, max(1, int(minutes)))
    return next((choice for choice in choices if choice.minutes <= minutes), arena)
