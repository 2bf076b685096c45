"""The fitted weights: a file for each family of rules, made by benchmarks/fitting."""

from functools import cache
from pathlib import Path

import numpy as np

from games.five.engine.core.candidates import APPEAL_SCALE
from games.five.engine.core.layout import State
from games.five.engine.core.sums import CELL_SCALE, GATE_SCALE
from games.rules.caro.winning import Rule

Weights = dict[str, np.ndarray]

FOLDER = Path(__file__).with_name("fitted")
FAMILIES: dict[Rule, str] = {
    "freestyle": "freestyle",
    "standard": "freestyle",
    "renju": "renju",
    "caro": "caro",
    "caro-exact": "caro",
}
#: The tables that the engine holds as whole numbers, and how many of those make one.
SCALES = {"cell_rows": CELL_SCALE, "gates": GATE_SCALE, "policy": APPEAL_SCALE}


def read(path: Path) -> Weights:
    """Each array is named after its field of the engine's state."""
    with np.load(path) as file:
        return dict(file)


@cache
def for_rule(rule: Rule) -> Weights:
    return read(FOLDER / f"{FAMILIES[rule]}.npz")


def install(state: State, weights: Weights) -> None:
    for name, table in weights.items():
        exact = table.astype(np.float32)
        state[name][:] = np.round(exact * SCALES[name]) if name in SCALES else exact
