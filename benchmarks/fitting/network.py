"""Fits the engine's network by Adam, to the outlooks and the choices of recorded games."""

from itertools import combinations

import numpy as np
from numba import njit
from scipy import sparse

from benchmarks.fitting import gradients
from benchmarks.fitting.gradients import TABLES
from games.five.engine.core import shapes, threats
from games.five.engine.core.layout import CODES, HIDDEN, NETWORK, WIDTH, new_record
from games.five.engine.weights import SCALES, Weights

BATCH = 1024
DECAY = 0.02
HELD_OUT = 30_000
_WHITE, _BLACK = np.divmod(np.arange(256), 16)
#: A line with less than a two for both colours says nothing, so far cells add nothing to the sums.
_TELLS = (np.maximum(_BLACK, _WHITE) >= shapes.TWO)[:, None]


def _traits() -> sparse.csr_array:
    """Rare codes learn from common ones through the shapes, and pairs of them, that they share."""
    numbers: dict[object, int] = {}
    entries = []
    for code, lines in enumerate(threats.COMBINATIONS):
        traits = {lines: 0.5, **dict.fromkeys(combinations(lines, 2), 0.3)}
        for trait, share in [*traits.items(), *((shape, 0.5) for shape in lines)]:
            if max(lines) >= shapes.TWO:
                entries.append((share, code, numbers.setdefault(trait, len(numbers))))
    shares, rows, columns = zip(*entries, strict=True)
    one_colour = sparse.csr_array((np.float32(shares), (rows, columns)), (CODES, len(numbers)))
    return sparse.block_diag([one_colour] * 2, "csr")


def _mirrored(name: str, table: np.ndarray) -> np.ndarray:
    """The table as it would be with the colours swapped. Half of each row is either colour's."""
    if name != "gates":
        table = np.roll(table, len(table) // 2, 0)
    if name in ("gates", "line_appeal"):
        table = table.reshape(-1, 16, 16, WIDTH).swapaxes(1, 2).reshape(table.shape)
    if name == "first":
        return np.roll(table.reshape(-1, WIDTH, HIDDEN), WIDTH // 2, 1).reshape(table.shape)
    return np.roll(table, WIDTH // 2, 1) if table.shape[1] == WIDTH else table


def first_guess() -> Weights:
    """A network that knows nothing, and treats the colours alike."""
    random, traits = np.random.default_rng(0), _traits()
    guess = {name: np.zeros(shape) for name, _, shape in NETWORK}
    is_shared = (traits.sum(axis=0) > 1)[:, None]
    guess["cell_rows"] = traits @ (random.normal(0, 0.06, (traits.shape[1], WIDTH)) * is_shared)
    black, white = random.normal(0, 0.15, (2, 16, WIDTH))
    guess["gates"] = (black[_BLACK] + white[_WHITE]) * _TELLS
    guess["first_bias"] += 0.05
    for name, spread in (("first", 0.125), ("second", 0.25), ("output", 0.07)):
        guess[name] = random.normal(0, spread, guess[name].shape)
    return {name: (table + _mirrored(name, table)) / 2**0.5 for name, table in guess.items()}


@njit(fastmath=True, error_model="numpy")
def _adam(change: np.ndarray, slope: np.ndarray, moments: np.ndarray, rate: np.float32) -> None:
    means, squares = moments[0], moments[1]
    for at in range(len(change)):
        means[at] += np.float32(0.1) * (slope[at] - means[at])
        squares[at] += np.float32(0.01) * (slope[at] * slope[at] - squares[at])
        step = means[at] / (np.sqrt(squares[at]) + np.float32(0.01))
        change[at] -= rate * (step + np.float32(DECAY) * change[at])


class _Fitting:
    """The weights are those at the start plus a change, which for `cell_rows` is by trait."""

    def __init__(self, start: Weights, colours_alike: bool) -> None:
        self.net, self.slope = new_record(TABLES), new_record(TABLES)
        self.traits, self.colours_alike = _traits(), colours_alike
        self.start = {name: start[name].astype(np.float32) for name, _, _ in NETWORK}
        self.changes = {name: np.zeros_like(table) for name, table in self.start.items()}
        self.changes["cell_rows"] = np.zeros((self.traits.shape[1], WIDTH), np.float32)
        self.moments = {
            name: np.float32([[0], [1]]).repeat(change.size, 1)
            for name, change in self.changes.items()
        }
        self._install()

    def _install(self) -> None:
        for name, change in self.changes.items():
            table = self.start[name] + (self.traits @ change if name == "cell_rows" else change)
            # Fitting with the engine's own rounding lets the other weights make up for it.
            scale = SCALES.get(name)
            self.net[name] = np.round(table * scale) / scale if scale else table

    def step(self, rate: float) -> None:
        for name, change in self.changes.items():
            slope = self.slope[name]
            if self.colours_alike:
                slope = slope + _mirrored(name, slope)
            if name == "cell_rows":
                slope = self.traits.T @ slope
            elif name in ("gates", "line_appeal"):
                slope = slope.reshape(-1, 256, WIDTH) * _TELLS
            _adam(change.ravel(), slope.ravel(), self.moments[name], np.float32(rate))
        self._install()


def fit(
    examples: np.ndarray, start: Weights, colours_alike: bool, epochs: int, rate: float
) -> Weights:
    fitting, random = _Fitting(start, colours_alike), np.random.default_rng(0)
    net, slope = fitting.net, fitting.slope
    # Neighbouring positions are alike, so the newest stretch is held out whole.
    kept = len(examples) - min(HELD_OUT, len(examples) // 20)
    held = np.arange(kept, len(examples))
    report = "outlook {:.4f}, choice {:.3f}".format
    print(f"{kept} positions; held out: {report(*gradients.losses(net, slope, examples, held))}")
    for epoch in range(epochs):
        batches, losses = np.array_split(random.permutation(kept), -(-kept // BATCH)), []
        for number, batch in enumerate(batches):
            done = (epoch + number / len(batches)) / epochs
            losses.append(gradients.losses(net, slope, examples, batch))
            fitting.step(rate * min(1 - done, 0.02 + 50 * done))
        checked = gradients.losses(net, slope, examples, held)
        print(f"{report(*np.mean(losses, axis=0))}; held out: {report(*checked)}", flush=True)
    return {name: net[name] for name in fitting.start}
