"""Makes the games with which a new site's opening explorer starts.

    python -m benchmarks.engine.explorer_games RULE

The first moves are drawn by the chance that the engine gives them, so that the games differ. Every
later move is searched for a fixed number of nodes, so a run gives the same games on any machine.
"""

import math
import sys
from random import Random
from typing import cast

from games.five.engine.board import Position, name_of
from games.five.engine.engine import Engine
from games.five.explorer import keys
from games.five.explorer.engine_games import FOLDER
from games.rules.caro.positions import follow
from games.rules.caro.winning import Rule

GAMES_BY_SIZE = {15: 120, 19: 25, 20: 25, 30: 25}
DRAWN_MOVES = 6
NODES = 10_000


def play(engine: Engine, rule: Rule, size: int, random: Random) -> tuple[str, list[str]]:
    moves = [name_of(Position.after(rule, size, ()).centre)]
    while not (standing := follow(size, rule, moves)).over:
        engine.set_up(Position.after(rule, size, moves))
        if len(moves) < DRAWN_MOVES:
            points, appeals = zip(*engine.ranked_moves(), strict=True)
            (point,) = random.choices(points, [math.exp(each - appeals[0]) for each in appeals])
        else:
            point = engine.search(nodes=NODES).point
        moves.append(name_of(point))
    return "draw" if standing.drawn else "black" if len(moves) % 2 else "white", moves


def main(rule: Rule) -> None:
    engine, random, rows = Engine(), Random(rule), []
    for size, count in GAMES_BY_SIZE.items():
        seen: set[int] = set()
        while len(seen) < count:
            winner, moves = play(engine, rule, size, random)
            if (key := keys.Shape.after("engine", rule, size, moves).key) not in seen:
                seen.add(key)
                rows.append(f"{size}\t{winner}\t{' '.join(moves)}\n")
    (FOLDER / f"{rule}.tsv").write_text("".join(rows), encoding="ascii")


if __name__ == "__main__":
    main(cast(Rule, sys.argv[1]))
