"""Judging with the compiled engine's help. Only a process that has loaded it may import this."""

from games.five.engine.board import Position, name_of
from games.five.engine.core.layout import DECIDED, NOWHERE
from games.five.engine.core.threats import DOUBLE_BUILD, OPEN_THREE
from games.five.engine.engine import chance_of, shared_engine
from games.five.puzzles.problems import judging
from games.five.puzzles.problems.rulings import Ruling
from games.rules.caro.winning import Rule

SEARCH_NODES, PROOF_NODES = 15_000, 15_000
#: A defender whose chance is less may well be lost, by a way that the search did not reach.
HOPELESS = 0.1
#: Keeps these searches apart from those of the bots.
_SALT = 18


def judge(attempt: judging.Attempt) -> judging.Verdict:
    return judging.judge(attempt, opinion)


def opinion(rule: Rule, size: int, moves: tuple[str, ...]) -> Ruling:
    """A move is wrong only if the best reply leaves no win by threats, and a fair chance."""
    engine, position = shared_engine(), Position.after(rule, size, moves)
    engine.set_up(position, salt=_SALT)
    reply = engine.search(nodes=SEARCH_NODES)
    if reply.point == NOWHERE:
        return Ruling("held")
    if reply.score <= -DECIDED:
        return Ruling("slower")
    if chance_of(reply.score) < HOPELESS:
        return Ruling("undecided")
    engine.set_up(position.then(reply.point), salt=_SALT)
    if engine.prove(OPEN_THREE, nodes=PROOF_NODES) or engine.ran_out():
        return Ruling("undecided")
    if engine.prove(DOUBLE_BUILD, nodes=PROOF_NODES // 3):
        return Ruling("undecided")
    return Ruling("held", (name_of(reply.point),))
