"""How many known forced wins the engine finds: python -m benchmarks.engine.forced_wins FILE

FILE has lines of JSON, each with `rule`, `size`, `black`, `white`, `to_move` and `kind`.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from games.five.engine.board import Position, point_named
from games.five.engine.core.layout import DECIDED
from games.five.engine.engine import Engine
from games.five.engine.strongest import best_move


def position_of(row: dict) -> Position:
    black, white = (tuple(map(point_named, row[colour])) for colour in ("black", "white"))
    mover = ("black", "white").index(row["to_move"])
    return Position(row["rule"], row["size"], row["size"], black, white, mover)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=1)
    given = parser.parse_args()
    engine, tried, found = Engine(), Counter[str](), Counter[str]()
    for row in map(json.loads, given.file.read_text(encoding="utf-8").splitlines()):
        engine.set_up(position_of(row))
        tried[row["kind"]] += 1
        found[row["kind"]] += best_move(engine, time.monotonic() + given.seconds).score >= DECIDED
    for kind, count in tried.items():
        print(f"{kind}: {found[kind]} of {count}")


if __name__ == "__main__":
    main()
