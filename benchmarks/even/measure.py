"""Black's score from dealt positions, at level 6: python -m benchmarks.even.measure"""

import argparse
import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import get_args

from benchmarks.even.self_play import score_of_black
from games.rules import Chance, Context, Setup
from games.rules.caro import Caro
from games.rules.caro.model import CaroOptions, Size
from games.rules.caro.winning import Rule


def play(options: CaroOptions, seed: int, number: int) -> float:
    random = Random(f"measure {options.rule} {seed} {number}")
    state = Caro().start(options, Setup(2), Context(0, Chance(random))).state
    return score_of_black(options.rule, options.size, state.moves, random)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rule", choices=get_args(Rule), action="append")
    parser.add_argument("--size", type=int, choices=get_args(Size), default=15)
    parser.add_argument("--opening", choices=("even", "free"), default="even")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for rule in given.rule or get_args(Rule):
            game = partial(play, CaroOptions(rule, given.size, given.opening), given.seed)
            scores = list(pool.map(game, range(given.games), chunksize=5))
            margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
            tally = f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost"
            print(f"{rule}: {statistics.fmean(scores):.1%} ± {margin:.1%} ({tally})", flush=True)


if __name__ == "__main__":
    main()
