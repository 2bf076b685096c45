"""Finds the wins that a player let slip in a game. This loads the compiled engine."""

from games.five.engine.board import Position
from games.five.engine.core.threats import OPEN_THREE
from games.five.engine.engine import shared_engine
from games.five.puzzles.problems import making, with_engine
from games.five.puzzles.problems.judging import Attempt
from games.five.puzzles.problems.puzzle import Puzzle, Turn

#: A longer win by threes is too much to expect of anyone in a game.
LONGEST_BY_THREES = 5
_GLANCE_NODES = 3_000


def missed_at(turn: Turn) -> tuple[Puzzle, ...]:
    """The win that was there, if the move that was played is a wrong answer to it. Else nothing."""
    engine = shared_engine()
    engine.set_up(Position.after(turn.rule, turn.size, turn.moves))
    if not engine.prove(OPEN_THREE, nodes=_GLANCE_NODES) and not engine.ran_out():
        return ()
    puzzle = making.win_at(turn.rule, turn.size, turn.moves, LONGEST_BY_THREES)
    if puzzle and with_engine.judge(Attempt(puzzle, (turn.played,))).status == "failed":
        return (puzzle,)
    return ()
