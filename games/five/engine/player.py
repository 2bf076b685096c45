"""The engine as the site's Caro bot: the module that `Caro.engine` names."""

from typing import Any

from games.five.engine import levels, openings
from games.five.engine.board import Position, name_of
from games.five.engine.engine import shared_engine
from games.rules.caro.levels import LEVELS
from games.rules.caro.model import Action, Place
from games.rules.caro.openings.stages import PLAY
from games.rules.contract import Thinking


def seconds(level: str) -> float:
    return levels.STRENGTHS[LEVELS[level]].seconds


def bot(view: Any, seat: int, thinking: Thinking) -> Action:
    engine = shared_engine()
    if view["phase"] != PLAY:
        return openings.act(engine, view, thinking.random, thinking.deadline)
    position = Position.after(view["rule"], view["size"], view["moves"])
    level = levels.STRENGTHS[LEVELS[thinking.level]]
    point = levels.choose(engine, position, level, thinking.random, thinking.deadline)
    return Place(name_of(point))


# Loading is when the time for this can be spared.
shared_engine()
