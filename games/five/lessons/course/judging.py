"""Judges a learner's answers to one step."""

from collections.abc import Sequence

from games.five.lessons.course.goals import SIZE, FindFoul, PickSide, Turn, Verdict
from games.five.lessons.course.lesson import Step
from games.rules.caro import wording
from games.rules.caro.board import grid_of
from games.rules.contract import Illegal
from games.rules.text import Text


def judge(step: Step, answers: Sequence[str]) -> Verdict:
    """On the last of one or more answers. The replies between them are worked out again."""
    moves, verdict = step.moves, Verdict("going")
    for answer in answers:
        if verdict.status != "going":
            raise Illegal(Text("The step was over before the last answer."))
        moves += verdict.placed
        verdict = _judge_one(step, moves, answer)
    return verdict


def _judge_one(step: Step, moves: tuple[str, ...], answer: str) -> Verdict:
    if isinstance(step.goal, PickSide):
        if answer not in wording.COLOURS:
            raise Illegal(Text("Answer with “black” or “white”."))
        return Verdict("right" if answer == step.goal.stronger else "wrong")
    if answer in moves or answer not in grid_of(SIZE).points:
        raise Illegal(Text("Answer with an empty point of the board."))
    turn = Turn(step.rule, moves, answer)
    places_x = len(moves) % 2 == 0 and not isinstance(step.goal, FindFoul)
    if places_x and (foul := turn.foul()):
        return Verdict("wrong", wording.foul_reason(answer, foul), forbidden=answer)
    return step.goal.judge(turn)
