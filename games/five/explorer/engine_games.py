"""The engine's games against itself, with which every site's explorer starts.

`python -m benchmarks.engine.explorer_games` makes them. They are indexed in memory.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.five.explorer import keys

FOLDER = Path(__file__).parent / "shipped"


class EngineGame(NamedTuple):
    winner: str
    moves: tuple[str, ...]


def read(rule: str, size: int) -> list[EngineGame]:
    rows = (line.split("\t") for line in (FOLDER / f"{rule}.tsv").read_text("ascii").splitlines())
    return [
        EngineGame(winner, tuple(moves.split())) for own, winner, moves in rows if int(own) == size
    ]


@cache
def by_position(rule: str, size: int) -> dict[int, list[tuple[int, EngineGame]]]:
    """For each position's key, the games that reached it, each with the move that it made."""
    found = defaultdict(list)
    for game in read(rule, size):
        for position, move in keys.steps("engine", rule, size, game.moves):
            found[position].append((move, game))
    return dict(found)
