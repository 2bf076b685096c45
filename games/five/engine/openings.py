"""How the engine plays the stages of an opening."""

import time
from random import Random
from typing import Any

from games.five.engine import levels, swap2
from games.five.engine.board import Position, name_of, point_named
from games.five.engine.engine import Choice, Engine
from games.rules.caro.board import grid_of
from games.rules.caro.model import (
    MOST_DECLARED,
    Action,
    Choose,
    Declare,
    OfferFifths,
    PickFifth,
    Place,
)
from games.rules.caro.openings.stages import OPENING_OF, STAGES, Stage, leads_to_a_swap
from games.rules.caro.openings.symmetry import fifth_moves

#: The most that is spent on one stone or one fifth move.
_NODES = 40_000
#: The third stone is the most even of only this many, or every game would begin alike.
_THIRD_STONES = 6


def act(engine: Engine, view: Any, random: Random, deadline: float) -> Action:
    stage = STAGES[view["phase"]]
    position = Position.after(view["rule"], view["size"], view["moves"])
    if Place in stage.then:
        if OPENING_OF[view["phase"]] == "swap2":
            return Place(name_of(swap2.opening_stone(engine, position, random, deadline)))
        return Place(name_of(_stone(engine, position, stage, random, deadline)))
    if PickFifth in stage.then:
        return PickFifth(_best_for_white(engine, position, view["fifths"], deadline))
    if Declare in stage.then:
        # The opponent picks a side next, so the last of the offers should favour neither.
        fifths = _best_fifths(engine, position, view["moves"], MOST_DECLARED, deadline)
        return Declare(1 + min(range(len(fifths)), key=lambda n: abs(fifths[n].score)))
    if not view["fifths_wanted"]:
        engine.set_up(position)
        mover_is_ahead = engine.search(deadline).score > 0
        return Choose("black" if mover_is_ahead == (len(view["moves"]) % 2 == 0) else "white")
    fifths = _best_fifths(engine, position, view["moves"], view["fifths_wanted"], deadline)
    suits_black = min(fifth.score for fifth in fifths) > 0
    if OfferFifths in stage.then and (suits_black or Choose not in stage.then):
        # In the order of merit they would tell White which to pick.
        return OfferFifths(tuple(sorted(name_of(fifth.point) for fifth in fifths)))
    # In Taraguchi-10, taking White also gives the last swap.
    return Choose("black" if suits_black else "white")


def _stone(
    engine: Engine, position: Position, stage: Stage, random: Random, deadline: float
) -> int:
    size, zone = position.width, stage.zone
    closed = {point_named(at) for at in grid_of(size).points if zone and not zone.allows(size, at)}
    if not position.stones:
        return position.centre
    if not leads_to_a_swap(stage):
        engine.set_up(position, salt=random.getrandbits(60), blur=levels.OPENING_BLUR)
        return engine.search(deadline, nodes=_NODES, without=closed).point
    points = [at for at in swap2.free_around(position, position.centre) if at not in closed]
    random.shuffle(points)
    if len(position.stones) == 1:
        return points[0]
    if len(position.stones) == 2:
        points = points[:_THIRD_STONES]
    return swap2.most_even(engine, position, points, deadline)


def _share(deadline: float, searches_left: int) -> float:
    now = time.monotonic()
    return now + (deadline - now) / searches_left


def _best_fifths(
    engine: Engine, position: Position, moves: list[str], count: int, deadline: float
) -> list[Choice]:
    """No two are symmetrical. The best comes first."""
    groups = fifth_moves(position.width, moves)
    left_out = [point_named(at) for group in groups for at in group[1:]]
    found = []
    for left in range(count, 0, -1):
        engine.set_up(position)
        found.append(engine.search(_share(deadline, left), nodes=_NODES, without=left_out))
        left_out.append(found[-1].point)
    return sorted(found, key=lambda fifth: -fifth.score)


def _best_for_white(engine: Engine, position: Position, fifths: list[str], deadline: float) -> str:
    scores = {}
    for tried, at in enumerate(fifths):
        engine.set_up(position.then(point_named(at)))
        scores[at] = engine.search(_share(deadline, len(fifths) - tried), nodes=_NODES).score
    return max(fifths, key=scores.__getitem__)
