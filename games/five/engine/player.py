"""The engine as the site's Caro bot: the module that `Caro.engine` names."""

from typing import Any

from games.five.engine import levels, swap2
from games.five.engine.board import Position, name_of
from games.five.engine.engine import shared_engine
from games.rules.caro.levels import LEVELS
from games.rules.caro.model import Action, Choose, Place
from games.rules.caro.play import CHOOSING
from games.rules.contract import Thinking


def seconds(level: str) -> float:
    return levels.STRENGTHS[LEVELS[level]].seconds


def bot(view: Any, seat: int, thinking: Thinking) -> Action:
    engine, position = shared_engine(), Position.after(view["rule"], view["size"], view["moves"])
    if view["phase"] in CHOOSING:
        return Choose("white" if swap2.white_move(engine, position, thinking.deadline) else "black")
    if view["phase"] == "play":
        level = levels.STRENGTHS[LEVELS[thinking.level]]
        point = levels.choose(engine, position, level, thinking.random, thinking.deadline)
    else:
        point = swap2.opening_stone(engine, position, thinking.random, thinking.deadline)
    return Place(name_of(point))


# Loading is when the time for this can be spared.
shared_engine()
