"""Games between two copies of level 6, which the same seed repeats move for move."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

from games.five.engine import levels
from games.five.engine.board import Position, name_of
from games.five.engine.engine import Engine
from games.rules.caro import play
from games.rules.caro.model import State
from games.rules.caro.winning import Rule

LEVEL = levels.STRENGTHS[6]


@cache
def _engines() -> tuple[Engine, Engine]:
    return Engine(), Engine()


def score_of_black(rule: Rule, size: int, opening: Sequence[str], random: Random) -> float:
    """1, a half or 0. Only the level's limit of nodes stops a search, never the clock."""
    state = State(rule, size, 0, 0, "play", tuple(opening))
    for engine in _engines():
        engine.forget()
    while not state.ending:
        engine, position = _engines()[len(state.moves) % 2], Position.after(rule, size, state.moves)
        state = play.move(state, name_of(levels.choose(engine, position, LEVEL, random, math.inf)))
    return len(state.moves) % 2 if state.ending == "five" else 0.5
