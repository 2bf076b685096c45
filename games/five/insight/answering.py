"""Works out the best answer to a move. It runs in a worker, with the engine."""

from contextlib import suppress
from typing import NamedTuple

from games.five.engine.analysis import analyse
from games.five.engine.questions import Query, Variation
from games.five.insight.answers import NumberedStone, Question, WhyNot
from games.five.tactics.explaining import SYMBOLS, explain
from games.five.tactics.position import Position
from games.five.tactics.search import Search, TooHard
from games.rules.caro.positions import follow
from games.rules.text import Text

SECONDS_AFTER, SECONDS_BEFORE = 0.5, 0.3
#: For each exact search, which finds a shorter and plainer win than the engine's.
POSITIONS, LONGEST_EXACT_WIN = 8000, 8
#: Of a line that proves nothing. Further on it is mostly guesswork.
LIKELY_STONES = 6
#: A smaller gap between two short searches is noise.
NOTABLE_GAP = 0.08


class _Outcome(NamedTuple):
    #: What follows the move.
    line: tuple[str, ...]
    chance: float


def _exact(question: Question) -> _Outcome | None:
    position = Position.after(question.rule, question.size, (*question.moves, question.at))
    with suppress(TooHard):
        search = Search(threes=True, positions=POSITIONS)
        if moves := search.shortest_win(position, LONGEST_EXACT_WIN):
            return _Outcome(position.names(search.line(position, moves)), 0)
    with suppress(TooHard):
        search = Search(threes=True, positions=POSITIONS)
        if defence := search.longest_defence(position, LONGEST_EXACT_WIN):
            win = search.line(position.then(defence.point), defence.lasts)
            return _Outcome(position.names([defence.point, *win]), 1)
    return None


def _outcome(question: Question) -> _Outcome:
    size, rule, moves = question.size, question.rule, (*question.moves, question.at)
    if (standing := follow(size, rule, moves)).over:
        return _Outcome((), 1 if standing.won else 0.5)
    if exact := _exact(question):
        return exact
    findings = analyse(Query(size, rule, moves, SECONDS_AFTER))
    if findings.forced_win:
        return _Outcome(findings.forced_win, 0)
    return _Outcome(findings.lines[0].moves[: LIKELY_STONES - 1], 1 - findings.lines[0].chance)


def _percent(chance: float) -> int:
    """Never certainty, which is kept for what is proved."""
    return min(99, max(1, round(100 * chance)))


def _verdict(question: Question, outcome: _Outcome) -> Text:
    mover = len(question.moves) % 2
    names = {"point": question.at, "side": SYMBOLS[mover], "other": SYMBOLS[1 - mover]}
    if not outcome.line:
        won = outcome.chance == 1
        return Text("{point} wins at once.", **names) if won else Text("It is a draw")
    if outcome.chance == 1:
        return Text("{point} wins for {side}, against every defence.", **names)
    if outcome.chance == 0:
        return Text("{point} loses: {other} then has a forced win.", **names)
    chance = _percent(outcome.chance)
    return Text("After {point}, {side} has about {chance} chances in 100.", chance=chance, **names)


def _comparison(question: Question, outcome: _Outcome, best: Variation) -> tuple[Text, str]:
    point = best.moves[0]
    if point == question.at:
        if outcome.chance == 0:
            return Text("The engine finds nothing that holds."), point
        return Text("It is the engine’s own choice."), point
    if best.chance == 1:
        return Text("{point} would win by force.", point=point), point
    if best.chance - outcome.chance < NOTABLE_GAP:
        return Text("The engine finds nothing much better."), point
    chance = _percent(best.chance)
    return Text("{point} is better, with about {chance} in 100.", point=point, chance=chance), point


def answer(question: Question) -> WhyNot:
    size, rule, moves = question.size, question.rule, question.moves
    outcome, comparison, best = _outcome(question), None, None
    if outcome.chance < 1:
        choice = analyse(Query(size, rule, moves, SECONDS_BEFORE)).lines[0]
        comparison, best = _comparison(question, outcome, choice)
    told = explain(rule, size, moves, (question.at, *outcome.line))
    steps = [NumberedStone(s.number, s.point, s.colour, s.text) for s in told.steps]
    verdict = _verdict(question, outcome)
    return WhyNot(verdict, comparison, steps, outcome.chance, best, told.highlight)
