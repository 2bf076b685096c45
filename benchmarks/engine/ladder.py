"""Play each of the site's levels against the one below: python -m benchmarks.engine.ladder"""

import argparse
import time
from collections.abc import Sequence
from random import Random
from typing import get_args

from benchmarks.engine import openings
from benchmarks.engine.contest import Side, compete
from games.five.engine import levels
from games.five.engine.board import Position, name_of
from games.five.engine.engine import shared_engine
from games.rules.caro.winning import Rule


class Bot:
    def __init__(self, strength: int) -> None:
        self.level, self.random = levels.STRENGTHS[strength], Random(strength)

    def new_game(self, rule: Rule, size: int) -> None:
        self.rule, self.size = rule, size

    def move(self, moves: Sequence[str]) -> str:
        position = Position.after(self.rule, self.size, moves)
        deadline = time.monotonic() + self.level.seconds
        return name_of(levels.choose(shared_engine(), position, self.level, self.random, deadline))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(2, 9))
    parser.add_argument("--rule", choices=get_args(Rule), default="freestyle")
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    known = openings.invent(given.rule, given.games // 2)
    for level in given.levels:
        upper, lower = (Side(f"level {number}", Bot(number)) for number in (level, level - 1))
        print(compete(upper, lower, given.rule, 15, known), flush=True)


if __name__ == "__main__":
    main()
