"""Has the checker confirm every puzzle of fours, and a seeded share of the rest.

python -m benchmarks.puzzles.confirm
"""

import argparse
import sys
import time
from collections import Counter
from random import Random

from benchmarks.puzzles import checker
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Puzzle


def sample(share_of_rest: float = 0.05) -> list[Puzzle]:
    fours = [puzzle for puzzle in shipped().values() if puzzle.kind == "fours"]
    rest = [puzzle for puzzle in shipped().values() if puzzle.kind != "fours"]
    return fours + Random(0).sample(rest, round(len(rest) * share_of_rest))


def complaint(puzzle: Puzzle) -> str | None:
    return checker.complaint(
        puzzle.rule, puzzle.size, puzzle.moves, puzzle.kind, puzzle.depth, puzzle.solution
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=0.05, help="of the other kinds")
    tried, confirmed, seconds = Counter[str](), Counter[str](), Counter[str]()
    for puzzle in sample(parser.parse_args().share):
        began = time.process_time()
        if wrong := complaint(puzzle):
            print(f"{puzzle.id} ({puzzle.rule}, {puzzle.kind}): {wrong}", flush=True)
        tried[puzzle.kind] += 1
        confirmed[puzzle.kind] += not wrong
        seconds[puzzle.kind] += time.process_time() - began
    for kind, count in tried.items():
        print(f"{kind}: {confirmed[kind]} of {count} confirmed, in {seconds[kind]:.0f} s")
    sys.exit(confirmed != tried)


if __name__ == "__main__":
    main()
