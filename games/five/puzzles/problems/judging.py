"""Judges an attempt at a puzzle, and says why in words."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from games.five.puzzles.problems import rulings
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.puzzles.problems.rulings import Opinion, Ruling
from games.five.tactics.explaining import SYMBOLS, Explanation, explain
from games.five.tactics.position import Position
from games.five.tactics.search import Search
from games.rules.caro.positions import IllegalMove, follow
from games.rules.contract import Illegal
from games.rules.text import Text


class Attempt(NamedTuple):
    puzzle: Puzzle
    #: Both sides' moves from the puzzle's position.
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Literal["going", "solved", "slower", "failed"]
    heading: Text
    #: The defence, for `going`.
    reply: str | None = None
    #: The refutation, for `failed`. It starts with the opponent's reply.
    line: tuple[str, ...] = ()
    #: Its first step is the move that was judged.
    explanation: Explanation = field(default_factory=Explanation)
    #: A sentence to show after the steps.
    note: Text | None = None
    #: For `slower`: no win was proved, but nor was the move refuted.
    undecided: bool = False


def judge(attempt: Attempt, opinion: Opinion = rulings.plain_opinion) -> Verdict:
    """Judges the last move, or else the first that strayed. Raises `Illegal` for bad moves."""
    puzzle, moves = attempt
    if len(moves) % 2 == 0:
        raise Illegal(Text("An attempt must end with your own move."))
    check_legal(attempt)
    # Refusing an attempt that strayed earlier would let a solver try moves at no cost.
    attempt = Attempt(puzzle, moves[: first_stray(attempt, opinion) or len(moves)])
    game = puzzle.moves + attempt.moves
    if puzzle.kind == "defend":
        if moves == puzzle.solution:
            return _solved(attempt)
        return _verdict(attempt, rulings.rule_on_defence(puzzle.rule, puzzle.size, game))
    if follow(puzzle.size, puzzle.rule, game).won:
        return _solved(attempt)
    return _verdict(attempt, ruling_on(attempt, opinion))


def check_legal(attempt: Attempt) -> None:
    puzzle, moves = attempt
    if len(moves) >= 2 * puzzle.depth:
        most = 2 * puzzle.depth - 1
        raise Illegal(Text("This puzzle is over after move {most}.", most=most))
    try:
        follow(puzzle.size, puzzle.rule, puzzle.moves + moves)
    except IllegalMove as error:
        raise Illegal(error.cause) from error


def first_stray(attempt: Attempt, opinion: Opinion) -> int | None:
    """The number of the first answered move that does not win in time.

    Raises `Illegal` for a feeble defence, which a solver could otherwise make up.
    """
    puzzle, moves = attempt
    for played in range(2, len(moves) + 1, 2):
        if moves[:played] == puzzle.solution[:played]:
            continue
        defence = moves[played - 1]
        ruling = ruling_on(Attempt(puzzle, moves[: played - 1]), opinion)
        if ruling.outcome != "in_time":
            return played - 1
        if defence not in ruling.line and not _lasts_as_long(puzzle, moves[:played], ruling):
            best = ruling.line[0]
            raise Illegal(Text("The defence is {best}, not {point}.", best=best, point=defence))
    return None


def _lasts_as_long(puzzle: Puzzle, moves: tuple[str, ...], best: Ruling) -> bool:
    position = Position.after(puzzle.rule, puzzle.size, puzzle.moves + moves)
    search = Search(threes=best.by_threes, positions=rulings.IN_TIME_POSITIONS)
    return search.shortest_win(position, best.lasts - 1) is None


def ruling_on(attempt: Attempt, opinion: Opinion) -> Ruling:
    puzzle, moves = attempt
    left, threes = puzzle.depth - (len(moves) + 1) // 2, puzzle.kind == "threes"
    if moves == puzzle.solution[: len(moves)]:
        return Ruling("in_time", (puzzle.solution[len(moves)],), left, threes)
    game = puzzle.moves + moves
    return rulings.rule_on_attack(puzzle.rule, puzzle.size, game, left, threes, opinion)


def _told(attempt: Attempt, line: tuple[str, ...] = ()) -> Explanation:
    puzzle, moves = attempt
    before = puzzle.moves + moves[:-1]
    return explain(puzzle.rule, puzzle.size, before, (moves[-1], *line), puzzle.solver)


def _told_with_reply(attempt: Attempt, reply: str) -> Explanation:
    """A telling ends at a four that cannot be answered, but the reply is played all the same."""
    puzzle, moves = attempt
    told = _told(attempt, (reply,))
    if told.steps[-1].point == reply:
        return told
    (step,) = _told(Attempt(puzzle, (*moves, reply))).steps
    return replace(told, steps=(*told.steps, replace(step, number=2)))


def _solved(attempt: Attempt) -> Verdict:
    note = Text("Every other move loses.") if attempt.puzzle.kind == "defend" else None
    return Verdict("solved", Text("Solved"), explanation=_told(attempt), note=note)


def _verdict(attempt: Attempt, ruling: Ruling) -> Verdict:
    puzzle, line = attempt.puzzle, ruling.line
    point, side = attempt.moves[-1], SYMBOLS[1 - len(puzzle.moves) % 2]
    match ruling.outcome:
        case "in_time":
            heading = Text("Good. Keep going")
            return Verdict(
                "going", heading, line[0], explanation=_told_with_reply(attempt, line[0])
            )
        case "slower":
            heading = Text("{point} wins too, but more slowly", point=point)
            return Verdict("slower", heading, note=Text("That costs you nothing. Try again."))
        case "undecided":
            heading = Text("{point} may work too, but there is a surer way", point=point)
            note = Text("That costs you nothing. Try again.")
            return Verdict("slower", heading, note=note, undecided=True)
        case "held":
            heading = Text("Not {point}: {side} holds", point=point, side=side)
            note = Text("After that, no chain of fours and threes wins for you.")
            return Verdict("failed", heading, None, line, _told(attempt, line), note)
        case "loses":
            heading = Text("Not {point}: {side} strikes back", point=point, side=side)
            if puzzle.kind == "defend":
                heading = Text("Not {point}: {side} still wins", point=point, side=side)
            return Verdict("failed", heading, None, line, _told(attempt, line))
