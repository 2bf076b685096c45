"""How many shots each Battleship bot needs to sink a random fleet whose ships may touch.

Run it at the top of a checkout: python -m benchmarks.battleship_shots
"""

import argparse
import math
import statistics
import time
from random import Random

from msgspec.structs import replace

from games.rules import Chance, Context, Setup, Thinking
from games.rules.battleship import Battleship
from games.rules.codec import to_data

GAME = Battleship()


def thinking_times(level: str, seed: int) -> list[float]:
    """The seconds spent on each shot at one fleet, whose owner never fires back."""
    context = Context(0, Chance(Random(seed)))
    thinking = Thinking(level, Random(f"bot {seed}"), math.inf)
    state = replace(GAME.start(GAME.options_type(), Setup(2), context).state, ready=(True, True))
    times = []
    while GAME.result(state) is None:
        view, began = to_data(GAME.view(state, 0)), time.perf_counter()
        action = GAME.bot(view, 0, thinking)
        times.append(time.perf_counter() - began)
        state = replace(GAME.apply(state, 0, action, context).state, turn=0)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fleets", type=int, default=1000)
    fleets = parser.parse_args().fleets
    for level in GAME.bot_levels:
        games = [thinking_times(level, seed) for seed in range(fleets)]
        shots = [len(times) for times in games]
        error = statistics.stdev(shots) / math.sqrt(fleets)
        print(
            f"{level}: mean {statistics.mean(shots):.2f} shots (standard error {error:.2f}), "
            f"most {max(shots)}, slowest answer {1000 * max(map(max, games)):.0f} ms"
        )


if __name__ == "__main__":
    main()
