"""Fit the engine's weights: `start` from nothing, then `play` and `fit` by turns."""

import argparse
from pathlib import Path
from typing import get_args

import numpy as np

from benchmarks.fitting import examples, games, policy, value
from games.five.engine import weights
from games.five.engine.engine import Engine
from games.rules.caro.winning import Rule


def save(file: Path, networks: list[weights.Weights], appeal: np.ndarray) -> None:
    arrays = {name: np.stack([network[name] for network in networks]) for name in networks[0]}
    arrays["embedding"] = np.round(arrays["embedding"] * weights.FIRST_SCALE) / weights.FIRST_SCALE
    arrays["policy"] = appeal
    np.savez_compressed(file, **{name: array.astype(np.float16) for name, array in arrays.items()})


def fit(start: weights.Weights, files: list[Path], epochs: int, out: Path) -> None:
    engine = Engine(start)
    counts, targets, numbers = examples.read(engine, files)
    wanted = int(numbers.max()) + 1
    start = {name: np.resize(array, (wanted, *array.shape[1:])) for name, array in start.items()}
    networks = [
        value.fit(
            counts[numbers == number],
            targets[numbers == number],
            {name: array[number] for name, array in start.items()},
            epochs,
        )
        for number in range(wanted)
    ]
    save(out, networks, policy.fit(engine, files, start["policy"]))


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
    given = parser.parse_args()
    if given.command == "start":
        save(given.out, [value.first_guess()], policy.first_guess())
    elif given.command == "play":
        engine = Engine(weights.read(given.weights))
        games.record(engine, given.rule, given.nodes, given.seconds, given.out)
    else:
        fit(weights.read(given.weights), given.games, given.epochs, given.out)


if __name__ == "__main__":
    main()
