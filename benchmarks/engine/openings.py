"""Openings for a match: from a file, or random ones that our engine judges to be even."""

import json
from pathlib import Path
from random import Random

from games.rules.caro.winning import Rule

EVEN_MARGIN, EVEN_NODES = 60, 60_000


def read(file: Path, rule: Rule, size: int) -> list[list[str]]:
    """Lines of JSON, each with `rule`, `size` and `moves`. Those for other games are left out."""
    rows = map(json.loads, filter(str.strip, file.read_text(encoding="utf-8-sig").splitlines()))
    return [row["moves"] for row in rows if (row["rule"], row["size"]) == (rule, size)]


def invent(rule: Rule, count: int) -> list[list[str]]:
    from benchmarks.fitting.games import random_opening
    from games.five.engine.board import name_of
    from games.five.engine.engine import Engine

    engine, random, found = Engine(), Random(0), []
    while len(found) < count:
        position = random_opening(engine, rule, random, EVEN_MARGIN)
        if abs(engine.search(nodes=EVEN_NODES).score) <= EVEN_MARGIN:
            found.append(list(map(name_of, position.in_order())))
    return found
