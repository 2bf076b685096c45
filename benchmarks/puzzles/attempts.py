"""How long an attempt takes to judge, through the worker pool.

python -m benchmarks.puzzles.attempts

Each attempt is at a different puzzle, so none finds its answer cached. It follows the solution for
a random number of moves. Then it plays a four or a three that is not the solution's, or, in a third
of the attempts and where there is none, any point beside a stone.
"""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from random import Random
from statistics import quantiles

from django.conf import settings
from filelock import FileLock

from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.tactics.lines import FOUR, OPEN_THREE, members
from games.five.tactics.position import Position

WARM_UP_GAME = ("h8", "a1", "i8", "a3", "j8", "a5", "a7")


def stray(puzzle: Puzzle, random: Random) -> tuple[str, ...]:
    played = puzzle.solution[: 2 * random.choice([0, random.randrange(max(1, puzzle.depth - 1))])]
    position = Position.after(puzzle.rule, puzzle.size, puzzle.moves + played)
    mover, stones, size = position.mover, position.held(0) | position.held(1), puzzle.size
    allowed = position.legal(position.empty(), mover)
    allowed ^= 1 << position.layout.points[puzzle.solution[len(played)]]
    threats = allowed & (position.marked(FOUR, mover) | position.marked(OPEN_THREE, mover))
    beside = allowed & (stones << 1 | stones >> 1 | stones << size | stones >> size)
    choices = threats if threats and random.random() > 1 / 3 else beside
    return played + position.names([random.choice(members(choices))])


async def measure(puzzles: list[Puzzle], with_engine: bool) -> None:
    from games.five.puzzles import workers

    while True:
        try:
            await workers.missed_wins("freestyle", 15, WARM_UP_GAME, "black")
            break
        except workers.Busy:
            if not with_engine:
                break
            await asyncio.sleep(1)
    random, times, statuses = Random(0), [], Counter[str]()
    for puzzle in puzzles:
        moves, began = stray(puzzle, random), time.monotonic()
        verdict = await workers.judge(puzzle, moves)
        times.append(1000 * (time.monotonic() - began))
        statuses["undecided" if verdict.undecided else verdict.status] += 1
    marks = quantiles(times, n=100)
    print(f"ms: median {marks[49]:.0f}, p95 {marks[94]:.0f}, longest {max(times):.0f}")
    print(dict(statuses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=500)
    parser.add_argument("--no-engine", action="store_true", help="puzzles of fours only")
    given = parser.parse_args()
    began = time.monotonic()
    known = list(shipped().values())
    print(f"{len(known)} puzzles load in {1000 * (time.monotonic() - began):.0f} ms")
    known = [puzzle for puzzle in known if puzzle.kind == "fours" or not given.no_engine]
    with tempfile.TemporaryDirectory() as folder:
        settings.configure(CARO_DATA_DIR=Path(folder))
        # The worker takes whoever holds this lock to be compiling the engine.
        with FileLock(Path(folder, "engine.lock")) if given.no_engine else nullcontext():
            asyncio.run(measure(Random(0).sample(known, given.attempts), not given.no_engine))


if __name__ == "__main__":
    main()
