"""Fits the network of the engine's `core.evaluation` by Adam, on the log loss of the outlook."""

from itertools import combinations

import numpy as np
from scipy import sparse
from scipy.special import expit

from games.five.engine.core import threats
from games.five.engine.core.layout import CODES, HIDDEN, SECOND
from games.five.engine.weights import Weights

BATCH = 1024
RATE = 2e-3
EMBEDDING_STEP = 0.5
DECAY = 0.02
HELD_OUT = 20


def _traits() -> sparse.csr_array:
    """Rare codes learn from common ones through what they share: shapes, pairs and class."""
    numbers: dict[object, int] = {}
    rows, columns = [], []
    for role in range(2):
        for code, lines in list(enumerate(threats.COMBINATIONS))[1:]:
            for trait in (lines, *lines, *combinations(lines, 2), str(threats.threat(lines))):
                rows.append(role * CODES + code)
                columns.append(numbers.setdefault((role, trait), len(numbers)))
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)))


def first_guess() -> Weights:
    """One network, which as yet sees every position as even."""
    random = np.random.default_rng(0)
    return {
        "embedding": np.zeros((2, CODES, HIDDEN)),
        "first_bias": random.normal(0.2, 0.2, HIDDEN),
        "second": random.normal(0, HIDDEN**-0.5, (SECOND, HIDDEN)),
        "second_bias": np.zeros(SECOND),
        "output": random.normal(0, 0.1, SECOND),
        "direct": random.normal(0, 0.1, HIDDEN),
    }


class _Network:
    def __init__(self, start: Weights, sample: sparse.csr_array) -> None:
        # A trait that dozens of cells have must take smaller steps than one that few have.
        sizes = (sample @ _traits()).power(2).mean(axis=0)
        self.traits = _traits() @ sparse.diags_array((sizes + 1) ** -0.5, dtype=np.float32)
        self.base = start["embedding"].reshape(-1, HIDDEN).astype(np.float32)
        self.fitted = {name: start[name].astype(np.float32) for name in first_guess()}
        self.fitted["embedding"] = np.zeros((self.traits.shape[1], HIDDEN), np.float32)

    def embedding(self) -> np.ndarray:
        return self.base + self.traits @ self.fitted["embedding"]

    def loss_and_gradients(
        self, counts: sparse.csr_array, targets: np.ndarray
    ) -> tuple[float, Weights]:
        fitted = self.fitted
        sums = counts @ self.embedding() + fitted["first_bias"]
        first = np.maximum(sums, 0)
        second = np.maximum(first @ fitted["second"].T + fitted["second_bias"], 0)
        odds = second @ fitted["output"] + sums @ fitted["direct"]
        error = (expit(odds) - targets) / len(targets)
        at_second = np.outer(error, fitted["output"]) * (second > 0)
        at_sums = at_second @ fitted["second"] * (sums > 0) + np.outer(error, fitted["direct"])
        return float(np.mean(np.logaddexp(0, odds) - targets * odds)), {
            "embedding": self.traits.T @ (counts.T @ at_sums),
            "first_bias": at_sums.sum(axis=0),
            "second": at_second.T @ first,
            "second_bias": at_second.sum(axis=0),
            "output": error @ second,
            "direct": error @ sums,
        }


def fit(counts: sparse.csr_array, targets: np.ndarray, start: Weights, epochs: int) -> Weights:
    network, random = _Network(start, counts[:5000]), np.random.default_rng(0)
    means = {name: np.zeros_like(array) for name, array in network.fitted.items()}
    squares = {name: np.full_like(array, 1e-7) for name, array in network.fitted.items()}
    # Neighbouring positions are alike, so whole stretches are held out.
    held = np.arange(len(targets)) // 500 % HELD_OUT == 0
    check, rows = (counts[held], targets[held]), np.flatnonzero(~held)
    print(f"{len(rows)} positions; held-out loss {network.loss_and_gradients(*check)[0]:.4f}")
    for epoch in range(epochs):
        batches, losses = np.array_split(random.permutation(rows), len(rows) // BATCH), []
        for number, batch in enumerate(batches):
            rate = RATE * (1 - (epoch + number / len(batches)) / epochs)
            loss, gradients = network.loss_and_gradients(counts[batch], targets[batch])
            losses.append(loss)
            for name, gradient in gradients.items():
                means[name] += 0.1 * (gradient - means[name])
                squares[name] += 0.005 * (gradient * gradient - squares[name])
                step = means[name] / (np.sqrt(squares[name]) + 1e-5)
                if name == "embedding":
                    step = step * EMBEDDING_STEP + DECAY * network.fitted[name]
                network.fitted[name] -= np.float32(rate) * step
        print(f"loss {np.mean(losses):.4f}, held out {network.loss_and_gradients(*check)[0]:.4f}")
    return network.fitted | {"embedding": network.embedding().reshape(2, CODES, HIDDEN)}
