"""Fits the appeal of moves at a glance: a softmax over them, towards the search's choice."""

from pathlib import Path

import numpy as np
from numba import njit

from benchmarks.fitting import replay
from games.five.engine.core import threats
from games.five.engine.core.candidates import circumstances, features, list_sensible, policy_row
from games.five.engine.core.layout import CODES, NOWHERE, POLICY_SIZE, State
from games.five.engine.core.position import strongest
from games.five.engine.core.tactics.fours import evident_win
from games.five.engine.engine import Engine

RATE = 0.06


def first_guess() -> np.ndarray:
    """Before any game: higher shapes appeal more, one's own a little more than the opponent's."""
    worth = np.array(
        [sum(lines) / 12 + threats.threat(lines) / 4 for lines in threats.COMBINATIONS]
    )
    policy = np.zeros((1, POLICY_SIZE))
    policy[0, : 2 * CODES] = np.concatenate([worth, 0.7 * worth])
    return policy


@njit
def _learn(
    state: State, moves: np.ndarray, order: np.ndarray, policy: np.ndarray, squares: np.ndarray
) -> float:
    """One pass of Adagrad. Returns the mean loss."""
    entries, odds = np.zeros((512, 5), np.int64), np.zeros(512)
    loss, seen = 0.0, 1
    for index in order:
        replay.reach(state, moves, index)
        if evident_win(state) or strongest(state, 1 - state.mover) == threats.FIVE:
            continue
        count, defending = list_sensible(state)
        weights, history = policy[policy_row(state)], squares[policy_row(state)]
        chosen = -1
        for at in range(count):
            point, appeal = state.moves[0, at] + 0, 0.0
            chosen = at if point == moves[index].best else chosen
            for part, entry in enumerate(features(state, point, circumstances(state, defending))):
                entries[at, part] = entry
                appeal += weights[entry]
            odds[at] = np.exp(appeal)
        if chosen < 0:
            continue
        total = odds[:count].sum()
        loss, seen = loss - np.log(odds[chosen] / total), seen + 1
        for at in range(count):
            error = odds[at] / total - (at == chosen)
            for entry in entries[at]:
                history[entry] += error * error
                weights[entry] -= RATE * error / np.sqrt(history[entry])
    return loss / seen


def fit(engine: Engine, files: list[Path], start: np.ndarray) -> np.ndarray:
    policy = start.astype(np.float64)
    squares, random = np.full_like(policy, 0.1), np.random.default_rng(0)
    for file in files:
        moves = replay.load(engine, file)
        is_open = (moves["best"] != NOWHERE) & (replay.outlooks(moves) > replay.LOST)
        order = random.permutation(np.flatnonzero(is_open))
        print(f"{file.name}: policy loss {_learn(engine.state, moves, order, policy, squares):.3f}")
    return policy
