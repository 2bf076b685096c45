"""Has the worker pool judge attempts, give help and look for missed wins."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from django.conf import settings

from games.five.puzzles.problems import hints, judging
from games.five.puzzles.problems.judging import Attempt, Verdict
from games.five.puzzles.problems.puzzle import Puzzle, Turn
from games.rules.caro.board import PASS
from games.rules.caro.model import Colour
from games.rules.caro.winning import Rule
from games.rules.contract import Illegal
from games.runtime.worker_pool import engines, pool

MOST_WAITING_JOBS = 64
MOST_MISSED_WINS = 3
#: Nobody has a forced win with fewer stones on the board.
FEWEST_STONES = 6
_TIMEOUT_SECONDS = 20

logger = logging.getLogger(__name__)


class Busy(Exception):
    """Too much is waiting, a worker was lost, or the work needs an engine that is compiling."""


async def judge(puzzle: Puzzle, moves: Sequence[str]) -> Verdict:
    """Raises `Illegal` for moves that are no attempt at this puzzle."""
    attempt = Attempt(puzzle, tuple(moves))
    verdict = await _run_with_engine(pool.Priority.PROMPT, "with_engine:judge", attempt)
    return verdict or await _run(pool.Priority.PROMPT, judging.judge, attempt)


async def hint(puzzle: Puzzle, moves: Sequence[str] = ()) -> hints.Hint:
    return await _run(pool.Priority.PROMPT, hints.hint, Attempt(puzzle, tuple(moves)))


async def solution(puzzle: Puzzle, moves: Sequence[str] = ()) -> hints.Solution:
    return await _run(pool.Priority.PROMPT, hints.solution, Attempt(puzzle, tuple(moves)))


async def missed_wins(
    rule: Rule,
    size: int,
    moves: Sequence[str],
    side: Colour,
    first: int = 0,
    give_way: Callable[[], Awaitable[None]] | None = None,
) -> list[Puzzle]:
    """The first few in a legal game, leaving out its `first` stones, which were not played.

    Each turn is a job of its own, so that nobody waits long behind this. `give_way` is awaited
    before each.
    """
    found: dict[str, Puzzle] = {}
    # A puzzle is a position in which both sides placed a stone on every turn.
    moves = moves[: moves.index(PASS)] if PASS in moves else moves
    for number in range(side == "white", len(moves), 2):
        if number >= max(first, FEWEST_STONES) and len(found) < MOST_MISSED_WINS:
            if give_way:
                await give_way()
            turn = Turn(rule, size, tuple(moves[:number]), tuple(moves[number : number + 2]))
            missed = await _run_with_engine(pool.Priority.ANALYSIS, "missed_wins:missed_at", turn)
            if missed is None:
                raise Busy
            # A win that stays on the board is often missed again and again.
            for puzzle in missed:
                found.setdefault(puzzle.solution[0], puzzle)
    return list(found.values())


async def _run_with_engine(priority: pool.Priority, function: str, argument: Any) -> Any:
    """None while the engine is compiling. Importing the function would load the compiler here."""
    name = f"games.five.puzzles.problems.{function}"
    return await _run(priority, engines.call_if_loaded, settings.CARO_DATA_DIR, name, argument)


async def _run(priority: pool.Priority, function: Callable[..., Any], *arguments: Any) -> Any:
    if pool.waiting(priority) >= MOST_WAITING_JOBS:
        raise Busy
    try:
        return await pool.run(
            function, *arguments, priority=priority, timeout_seconds=_TIMEOUT_SECONDS
        )
    except ChildProcessError as error:
        if isinstance(error.__cause__, Illegal):
            raise error.__cause__ from None
        logger.warning("Work on a puzzle was lost, because %s", error)
        raise Busy from error
