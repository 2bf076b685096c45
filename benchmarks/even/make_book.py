"""Write the book of the opening `even`: python -m benchmarks.even.make_book

Random stones are kept if ever deeper searches all score them near the rule's level score.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import get_args

from games.five.engine.board import Position
from games.five.engine.engine import shared_engine
from games.five.puzzles.problems.puzzle import id_of
from games.rules.caro.board import grid_of
from games.rules.caro.openings.dealing import BOOK_SIZE, book_file
from games.rules.caro.openings.names import name_of
from games.rules.caro.openings.stages import DEALT_STONES
from games.rules.caro.openings.zones import Zone
from games.rules.caro.winning import Rule

POSITIONS = 250
#: The engine's score for Black at which Black makes half the points, in play at level 6.
LEVEL_SCORES: dict[Rule, int] = {
    "freestyle": -45,
    "standard": 5,
    "renju": 120,
    "caro": 0,
    "caro-exact": 5,
}
#: The nodes of each search, and how far from level it may score. 40 is a chance of 55%.
SIEVES = ((300, 100), (3_000, 60), (30_000, 40))
_POINTS = [at for at in grid_of(BOOK_SIZE).points if Zone(7).allows(BOOK_SIZE, at)]


def _is_level(rule: Rule, moves: list[str]) -> bool:
    engine = shared_engine()
    engine.set_up(Position.after(rule, BOOK_SIZE, moves))
    return all(
        abs(engine.search(nodes=nodes).score - LEVEL_SCORES[rule]) <= margin
        for nodes, margin in SIEVES
    )


def level_position(rule: Rule, number: int) -> list[str]:
    random = Random(f"book {rule} {number}")
    shared_engine().forget()
    while True:
        moves = random.sample(_POINTS, DEALT_STONES)
        # Nobody chose a dealt position, so it must not bear the name of a Renju opening.
        if not name_of(BOOK_SIZE, moves) and _is_level(rule, moves):
            return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rule", choices=get_args(Rule), action="append")
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for rule in given.rule or get_args(Rule):
            found = pool.map(partial(level_position, rule), range(POSITIONS), chunksize=5)
            book = sorted({id_of(rule, BOOK_SIZE, moves): moves for moves in found}.values())
            book_file(rule).write_text("".join(f"{' '.join(moves)}\n" for moves in book))
            print(f"{rule}: {len(book)} positions", flush=True)


if __name__ == "__main__":
    main()
