"""The engine as the site's Caro bot: the module that `Caro.engine` names."""

import time
from typing import Any

from games.five.engine import levels, openings
from games.five.engine.board import Position, name_of
from games.five.engine.engine import shared_engine
from games.five.outside import installed
from games.rules.caro.levels import strength_of
from games.rules.caro.model import Action, Place
from games.rules.caro.openings.stages import PLAY
from games.rules.contract import Thinking
from games.rules.values import OUTSIDE_ENGINE


def seconds(level: str) -> float:
    if level.startswith(OUTSIDE_ENGINE):
        return installed.SECONDS_A_MOVE
    return levels.STRENGTHS[strength_of(level)].seconds


def bot(view: Any, seat: int, thinking: Thinking) -> Action:
    engine = shared_engine()
    if view["phase"] != PLAY:
        return openings.act(engine, view, thinking.random, thinking.deadline)
    if thinking.level.startswith(OUTSIDE_ENGINE):
        name, left = (
            thinking.level.removeprefix(OUTSIDE_ENGINE),
            thinking.deadline - time.monotonic(),
        )
        at = installed.best_move(name, view["rule"], view["size"], view["moves"], left)
        if at and at not in view["forbidden"]:
            return Place(at)
    position = Position.after(view["rule"], view["size"], view["moves"])
    level = levels.STRENGTHS[strength_of(thinking.level)]
    point = levels.choose(engine, position, level, thinking.random, thinking.deadline)
    return Place(name_of(point))


# Loading is when the time for this can be spared.
shared_engine()
