"""Compares a move that was played with the engine's, for the evidence of fair play."""

from itertools import count

from games.five.engine.board import Position, point_named
from games.five.engine.core.layout import DECIDED
from games.five.engine.engine import chance_of, shared_engine
from games.five.engine.questions import MoveQuery, MoveVerdict

#: Effort is counted in nodes, so that a busy machine gives the same figures.
NODES, REPLY_NODES = 40_000, 8000
#: What so short a search finds, a careful player finds too.
EASY_DEPTH = 3

#: A search must not build on another's, or the short one would know what the long one found.
_salts = count(1 << 40)


def judge_move(query: MoveQuery) -> MoveVerdict:
    engine, played = shared_engine(), point_named(query.played)
    position = Position.after(query.rule, query.size, query.moves)
    engine.set_up(position, salt=next(_salts))
    if len(engine.ranked_moves()) < 2:
        return MoveVerdict(forced=True)
    easy = engine.search(nodes=NODES, depth=EASY_DEPTH)
    best = engine.search(nodes=NODES)
    if best.score <= -DECIDED:
        return MoveVerdict(forced=True)
    hard = best.point != easy.point
    if played == best.point:
        return MoveVerdict(agreed=True, hard=hard)
    engine.set_up(position.then(played), salt=next(_salts))
    left = 1 - chance_of(engine.search(nodes=REPLY_NODES).score)
    return MoveVerdict(hard=hard, chance_lost=max(0, chance_of(best.score) - left))
