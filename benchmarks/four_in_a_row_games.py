"""Each of Four in a Row's bots against the level below, with seeded games and turns to open.

python -m benchmarks.four_in_a_row_games [GAMES]
"""

import sys
import time
from itertools import pairwise
from random import Random

from games.rules import Chance, Context, Setup, Thinking
from games.rules.four_in_a_row import FourInARow

GAME = FourInARow()


def play(levels: tuple[str, str], seed: int) -> tuple[tuple[int, ...], float]:
    """The winners, and the CPU seconds of the slowest move."""
    random, slowest = Random(seed), 0.0
    context = Context(0, Chance(random))
    state = GAME.start(GAME.options_type(), Setup(2, first=seed % 2), context).state
    while (result := GAME.result(state)) is None:
        (seat,), began = GAME.to_act(state), time.process_time()
        action = GAME.bot(GAME.view(state, seat), seat, Thinking(levels[seat], random, 0))
        slowest = max(slowest, time.process_time() - began)
        state = GAME.apply(state, seat, action, context).state
    return result.winners, slowest


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    for weaker, stronger in pairwise(GAME.bot_levels):
        winners, seconds = zip(*(play((stronger, weaker), n) for n in range(games)), strict=True)
        print(
            f"{stronger} against {weaker}: {winners.count((0,))} won, {winners.count(())} drawn,"
            f" {winners.count((1,))} lost. Slowest move: {1000 * max(seconds):.0f} ms"
        )


if __name__ == "__main__":
    main()
