"""Recorded positions as the network sees them, with what it should say of each."""

from pathlib import Path

import numpy as np
from numba import njit

from benchmarks.fitting import replay
from benchmarks.fitting.games import SIZE
from games.five.engine.core.candidates import APPEAL_SCALE, list_sensible, point_of, rank
from games.five.engine.core.evaluation import HOPELESS, situation
from games.five.engine.core.layout import POINT_BITS, State, point_at
from games.five.engine.core.position import strongest
from games.five.engine.core.search import OPEN, fours_score
from games.five.engine.core.threats import FIVE
from games.five.engine.engine import Engine

#: The engine's point for each cell of an example.
POINTS = np.array([point_at(column, row) for row in range(SIZE) for column in range(SIZE)])
MOST_CHOICES = 32
EXAMPLE = np.dtype(
    [
        ("shapes", "u4", (len(POINTS),)),
        ("mover", "u1"),
        ("situation", "u1", (2,)),
        ("outlook", "f4"),
        # The moves that get a second look, and their odds at a glance.
        ("count", "u1"),
        ("choices", "u1", (MOST_CHOICES,)),
        ("odds", "f4", (MOST_CHOICES,)),
        ("odds_of_others", "f4"),
        # The search's choice among them, or -1 if it was one of the others.
        ("chosen", "i1"),
    ],
    align=True,
)


@njit
def _list_choices(state: State, best: int, example: np.void) -> None:
    count, defending = list_sensible(state)
    rank(state, count, defending)
    ranked = np.sort(state.moves[0, :count])[::-1]
    example.chosen, example.odds_of_others = -1, 1e-3
    for index, move in enumerate(ranked):
        shortfall = ranked[0] - move >> POINT_BITS
        odds, point = np.exp(-shortfall / APPEAL_SCALE), point_of(move)
        if index < MOST_CHOICES and shortfall < HOPELESS:
            example.choices[index], example.odds[index] = np.searchsorted(POINTS, point), odds
            example.count += 1
            example.chosen = index if point == best else example.chosen
        else:
            example.odds_of_others += odds


@njit
def _extract(state: State, moves: np.ndarray, examples: np.ndarray) -> int:
    outlooks, count = replay.outlooks(moves), 0
    for index in np.flatnonzero(moves.best):
        replay.reach(state, moves, index)
        # The search never trusts the network with these.
        if strongest(state, 1 - state.mover) == FIVE or fours_score(state) != OPEN:
            continue
        example = examples[count]
        count += 1
        for cell, point in enumerate(POINTS):
            example.shapes[cell] = state.readings[point]
        example.situation[0], example.situation[1] = situation(state)
        example.mover, example.outlook = state.mover, outlooks[index]
        if example.outlook > replay.LOST:
            _list_choices(state, moves[index].best, example)
    return count


def read(engine: Engine, files: list[Path]) -> np.ndarray:
    examples = np.zeros(sum(len(replay.load(engine, file)) for file in files), EXAMPLE)
    count = 0
    for file in files:
        count += _extract(engine.state, replay.load(engine, file), examples[count:])
    return examples[:count]
