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
    """The win that was there, if the move that was played gave it up. Else nothing."""
    rule, size, moves, played = turn
    if not _may_win(Position.after(rule, size, moves)):
        return ()
    if not (puzzle := making.win_at(rule, size, moves, LONGEST_BY_THREES)):
        return ()
    verdict = with_engine.judge(Attempt(puzzle, played[:1]))
    # Where the engine cannot tell, the game can: the win was gone at the player's next turn.
    was_gone = verdict.undecided and not _may_win(Position.after(rule, size, moves + played))
    return (puzzle,) if verdict.status == "failed" or (was_gone and len(played) > 1) else ()


def _may_win(position: Position) -> bool:
    engine = shared_engine()
    engine.set_up(position)
    return bool(engine.prove(OPEN_THREE, nodes=_GLANCE_NODES)) or engine.ran_out()
