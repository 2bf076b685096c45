"""Fit the engine's weights: `start` from nothing, then `play` and `fit` by turns."""

import argparse
from pathlib import Path
from typing import get_args

import numpy as np

from benchmarks.fitting import examples, games, network, policy
from games.five.engine import weights
from games.five.engine.core.layout import POLICY_SIZE
from games.five.engine.engine import Engine
from games.rules.caro.winning import Rule


def save(file: Path, fitted: weights.Weights) -> None:
    np.savez_compressed(file, **{name: table.astype(np.float16) for name, table in fitted.items()})


def fit(start: weights.Weights, given: argparse.Namespace) -> weights.Weights:
    engine = Engine(start)
    if given.glance:
        appeal = policy.fit(engine, given.games, np.resize(start["policy"], (2, POLICY_SIZE)))
        # The network corrects the glance, so it must see the new one.
        engine = Engine(start := start | {"policy": appeal})
    seen = examples.read(engine, given.games)
    colours_alike = not engine.state["has_fouls"]
    return start | network.fit(seen, start, colours_alike, given.epochs, given.rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("start", help="write weights that know nothing").add_argument(
        "out", type=Path
    )
    playing = commands.add_parser("play", help="record games of the engine against itself")
    fitting = commands.add_parser("fit", help="improve weights on recorded games, the oldest first")
    for command in (playing, fitting):
        command.add_argument("weights", type=Path)
        command.add_argument("out", type=Path)
    playing.add_argument("--rule", choices=get_args(Rule), default="freestyle")
    playing.add_argument("--nodes", type=int, default=4000, help="searched for each move")
    playing.add_argument("--seconds", type=float, default=300)
    fitting.add_argument("games", type=Path, nargs="+")
    fitting.add_argument("--epochs", type=int, default=4)
    fitting.add_argument("--rate", type=float, default=0.01, help="the largest step")
    fitting.add_argument("--glance", action="store_true", help="also fit the first glance at moves")
    given = parser.parse_args()
    if given.command == "start":
        save(given.out, network.first_guess() | {"policy": policy.first_guess()})
    elif given.command == "play":
        engine = Engine(weights.read(given.weights))
        games.record(engine, given.rule, given.nodes, given.seconds, given.out)
    else:
        save(given.out, fit(weights.read(given.weights), given))


if __name__ == "__main__":
    main()
