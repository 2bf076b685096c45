"""The share of puzzles that each engine level solves at the first try, by starting rating.

python -m benchmarks.puzzles.levels
"""

import argparse
import time
from bisect import bisect
from random import Random

from games.five.engine import levels
from games.five.engine.board import Position, name_of
from games.five.engine.engine import shared_engine
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.judging import Attempt, judge
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.puzzles.problems.rulings import Ruling

#: The ratings at which one band ends and the next begins.
EDGES = (900, 1200, 1500, 1800)


def no_opinion(*_: object) -> Ruling:
    """A slower win solves nothing either, so the engine need not tell it from a wrong move."""
    return Ruling("held")


def solves(level: levels.Level, puzzle: Puzzle, random: Random, seconds: float) -> bool:
    moves: tuple[str, ...] = ()
    while True:
        position = Position.after(puzzle.rule, puzzle.size, puzzle.moves + moves)
        deadline = time.monotonic() + min(level.seconds, seconds)
        moves += (name_of(levels.choose(shared_engine(), position, level, random, deadline)),)
        verdict = judge(Attempt(puzzle, moves), no_opinion)
        if verdict.reply is None:
            return verdict.status == "solved"
        moves += (verdict.reply,)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100, help="in each band")
    parser.add_argument("--seconds", type=float, default=1, help="the longest think")
    parser.add_argument("--levels", type=int, nargs="+", default=list(levels.STRENGTHS))
    given = parser.parse_args()
    bands: list[list[Puzzle]] = [[] for _ in range(len(EDGES) + 1)]
    for puzzle in shipped().values():
        bands[bisect(EDGES, puzzle.rating)].append(puzzle)
    print("Bands end at", *EDGES, "and hold", *map(len, bands))
    random, solved = Random(0), {level: [0] * len(bands) for level in given.levels}
    sample = [(n, p) for n, band in enumerate(bands) for p in random.sample(band, given.puzzles)]
    for band, puzzle in sorted(sample, key=lambda pair: pair[1].rule):
        for level, counts in solved.items():
            counts[band] += solves(levels.STRENGTHS[level], puzzle, random, given.seconds)
    for level, counts in solved.items():
        print(f"Level {level}:", *(f"{count / given.puzzles:.0%}" for count in counts))


if __name__ == "__main__":
    main()
