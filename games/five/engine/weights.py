"""The fitted weights: a file for each family of rules, made by benchmarks/fitting."""

from functools import cache
from pathlib import Path

import numpy as np

from games.five.engine.core.candidates import APPEAL_SCALE
from games.five.engine.core.evaluation import FIRST_SCALE
from games.five.engine.core.layout import State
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


def read(path: Path) -> Weights:
    """Each array's first axis is the network: one for both colours, or Black's and White's."""
    with np.load(path) as file:
        return dict(file)


@cache
def for_rule(rule: Rule) -> Weights:
    return read(FOLDER / f"{FAMILIES[rule]}.npz")


def install(state: State, weights: Weights) -> None:
    for name in ("second", "second_bias", "output", "direct"):
        state[name][:] = weights[name]
    state["policy"][:] = np.round(weights["policy"].astype(np.float32) * APPEAL_SCALE)
    embedding = np.round(weights["embedding"].astype(np.float32) * FIRST_SCALE)
    state["embedding"].reshape(2, *embedding.shape[1:])[:] = embedding


def centre(state: State, weights: Weights, codes_when_empty: np.ndarray) -> None:
    """The network sees how a board differs from an empty one, so it serves every size."""
    rows = state["embedding"].reshape(2, *weights["embedding"].shape[1:])
    empty = sum(
        (rows[:, role, codes_when_empty].astype(int) - rows[:, role, :1]).sum(axis=1)
        for role in (0, 1)
    )
    bias = np.round(weights["first_bias"].astype(np.float32) * FIRST_SCALE).astype(int)
    state["first_bias"][:] = (bias - empty).astype(np.int16)
