"""The engine against itself, written down for fitting."""

import time
from pathlib import Path
from random import Random

import numpy as np

from games.five.engine.board import Position
from games.five.engine.core.layout import DECIDED, NOWHERE, point_at
from games.five.engine.core.threats import FIVE
from games.five.engine.engine import Engine
from games.rules.caro.winning import Rule

#: One row for each stone. `best` is NOWHERE in the opening, and `score` is the mover's.
MOVE = np.dtype([("number", "i2"), ("played", "i2"), ("best", "i2"), ("score", "i2")])
SIZE = 15
LONGEST_GAME = 110
#: The search meets many positions that good play would not, so some moves are careless.
CARELESS_SHARE = 0.06


def random_opening(engine: Engine, rule: Rule, random: Random, margin: int) -> Position:
    """A few stones anywhere on the board, with neither side ahead by more than `margin`."""
    while True:
        column, row, spread = random.gauss(7, 3.5), random.gauss(7, 3.5), random.uniform(1, 3.5)
        position = Position(rule, SIZE, SIZE)
        for _ in range(random.randint(2, 9)):
            x, y = round(random.gauss(column, spread)), round(random.gauss(row, spread))
            if 0 <= x < SIZE and 0 <= y < SIZE and point_at(x, y) not in position.stones:
                position = position.then(point_at(x, y))
        engine.set_up(position)
        if position.white and abs(engine.search(nodes=300).score) <= margin:
            return position


def play(engine: Engine, rule: Rule, nodes: int, random: Random) -> np.ndarray:
    position = random_opening(engine, rule, random, random.choice((100, 200, 400)))
    rows = [(number, point, NOWHERE, 0) for number, point in enumerate(position.in_order())]
    salt, losses_seen = random.getrandbits(60), 0
    for number in range(len(rows), LONGEST_GAME):
        engine.set_up(position, salt=salt)
        played, score, _ = best = engine.search(nodes=nodes)
        if played == NOWHERE:
            break
        if random.random() < CARELESS_SHARE:
            played = random.choice(engine.ranked_moves()[:8])[0]
        rows.append((number, played, best.point, score))
        losses_seen += score <= -DECIDED
        if abs(score) >= DECIDED and losses_seen > 1:
            break
        position = position.then(played)
        if engine.threat_at(played, 1 - position.mover) == FIVE:
            break
    return np.array(rows, MOVE)


def record(engine: Engine, rule: Rule, nodes: int, seconds: float, file: Path) -> None:
    """`seconds` counts processor time, so a busy machine plays as many games."""
    random, games, end = Random(), [], time.process_time() + seconds
    while time.process_time() < end:
        games.append(play(engine, rule, nodes, random))
    moves = np.concatenate(games)
    np.savez_compressed(file, rule=rule, moves=moves)
    print(f"{len(games)} games, {len(moves)} moves")
