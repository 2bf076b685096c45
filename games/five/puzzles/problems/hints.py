"""Help for a solver who is stuck: a hint, or the whole solution."""

from dataclasses import dataclass

from games.five.puzzles.problems import judging, rulings
from games.five.puzzles.problems.judging import Attempt
from games.five.tactics.explaining import SYMBOLS, Explanation, explain, threat_made
from games.five.tactics.position import Position
from games.five.tactics.search import Search
from games.rules.contract import Illegal
from games.rules.text import Text


@dataclass(frozen=True, slots=True)
class Hint:
    #: Says what to look for, and does not give the move away.
    text: Text
    #: The move itself, for a second hint.
    point: str


@dataclass(frozen=True, slots=True)
class Solution:
    #: Both sides' moves from where the attempt stands, up to the five.
    line: tuple[str, ...]
    explanation: Explanation


def hint(attempt: Attempt) -> Hint:
    """The attempt is as for `solution`."""
    puzzle, name = attempt.puzzle, _rest_of_solution(attempt)[0]
    position = Position.after(puzzle.rule, puzzle.size, puzzle.moves + attempt.moves)
    if puzzle.kind == "defend":
        side, attack = SYMBOLS[1 - position.mover], rulings.refutation(position.passed())
        text = Text("{side} threatens to win in {depth}.", side=side, depth=(len(attack) + 1) // 2)
    elif threat := threat_made(position, position.layout.points[name]):
        text = Text("Look for a move that makes {threat}.", threat=threat)
    else:
        text = Text("Stop the four first.")
    return Hint(text, name)


def solution(attempt: Attempt) -> Solution:
    """The attempt has no moves yet, or ends with the defence. Raises `Illegal` as judging does."""
    puzzle, line = attempt.puzzle, _rest_of_solution(attempt)
    game = puzzle.moves + attempt.moves
    return Solution(line, explain(puzzle.rule, puzzle.size, game, line, puzzle.solver))


def _rest_of_solution(attempt: Attempt) -> tuple[str, ...]:
    puzzle, moves = attempt
    if len(moves) % 2:
        raise Illegal(Text("It is not your turn."))
    judging.check_legal(attempt)
    if stray := judging.first_stray(attempt, rulings.plain_opinion):
        raise Illegal(Text("The attempt had already ended at {point}.", point=moves[stray - 1]))
    if moves == puzzle.solution[: len(moves)]:
        return puzzle.solution[len(moves) :]
    ruling = judging.ruling_on(Attempt(puzzle, moves[:-1]), rulings.plain_opinion)
    position = Position.after(puzzle.rule, puzzle.size, puzzle.moves + moves)
    search = Search(threes=ruling.by_threes, positions=rulings.IN_TIME_POSITIONS)
    return position.names(search.line(position, ruling.lasts))
