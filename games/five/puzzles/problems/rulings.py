"""Decides what one move of a solver's is worth."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from games.five.tactics.position import Position
from games.five.tactics.search import Defence, Search, TooHard, answers_to_threat
from games.rules.caro.winning import Rule

#: Positions for the question "does it win in time?". Puzzles are chosen to need far fewer.
IN_TIME_POSITIONS = 150_000
#: Positions for each question that only sorts the other moves into the wrong and the slow.
SORTING_POSITIONS = 3_000
#: The longest win by threes that refutes a move. A longer one would teach nothing.
LONGEST_REFUTATION = 5
#: After a quiet move, so many replies are tried for one that leaves no win.
_QUIET_REPLIES = 4


class Ruling(NamedTuple):
    #: The move wins `in_time` or `slower`; or it `loses`, is `held` off, or is `undecided`.
    outcome: Literal["in_time", "slower", "loses", "held", "undecided"]
    #: The opponent's reply, or for `loses` both sides' moves up to the opponent's five.
    line: tuple[str, ...] = ()
    #: For `in_time`: how many more moves the solver needs, and whether they may be threes.
    lasts: int = 0
    by_threes: bool = False


#: Rules on the last of the moves, where there is neither a quick win nor a quick loss.
Opinion = Callable[[Rule, int, tuple[str, ...]], Ruling]


# An attempt repeats its earlier moves, and many people try the same ones on the day's puzzle.
@lru_cache(maxsize=2_000)
def rule_on_attack(
    rule: Rule, size: int, moves: tuple[str, ...], left: int, threes: bool, opinion: Opinion
) -> Ruling:
    """On the last of the moves, which makes no five. The solver has `left` more."""
    position = Position.after(rule, size, moves)
    if line := _winning_line(position, threes=False, positions=SORTING_POSITIONS):
        return Ruling("loses", line)
    try:
        # A puzzle of fours is defended as one, but a win by threes in the same time counts too.
        for by_threes in sorted({threes, True}):
            search = Search(threes=by_threes, positions=IN_TIME_POSITIONS)
            if defence := search.longest_defence(position, left):
                return Ruling("in_time", position.names([defence.point]), defence.lasts, by_threes)
    except TooHard:
        return Ruling("undecided")
    if _longest_defence(position, threes=False):
        return Ruling("slower")
    if line := _winning_line(position, threes=True, positions=SORTING_POSITIONS):
        return Ruling("loses", line)
    ruling = opinion(rule, size, moves)
    if ruling.outcome == "undecided" and _longest_defence(position, threes=True):
        return Ruling("slower")
    return ruling


def rule_on_defence(rule: Rule, size: int, moves: tuple[str, ...]) -> Ruling:
    """On the last of the moves, which is not the puzzle's defence."""
    line = refutation(Position.after(rule, size, moves))
    return Ruling("loses", line) if line else Ruling("undecided")


def refutation(position: Position) -> tuple[str, ...]:
    """The mover's win, which a wrong defence has allowed, or nothing."""
    by_fours = _winning_line(position, threes=False, positions=SORTING_POSITIONS)
    return by_fours or _winning_line(position, threes=True, positions=IN_TIME_POSITIONS)


def plain_opinion(rule: Rule, size: int, moves: tuple[str, ...]) -> Ruling:
    """Without the engine: a reply holds if no chain of fours and threes wins after it."""
    position = Position.after(rule, size, moves)
    replies = answers_to_threat(position)
    if replies is None:
        search = Search(threes=True, positions=SORTING_POSITIONS)
        try:
            threat = search.shortest_win(position.passed())
            replies = search.replies_to_quiet_move(position, threat)[:_QUIET_REPLIES]
        except TooHard:
            return Ruling("undecided")
    for reply in replies:
        with suppress(TooHard):
            search = Search(threes=True, positions=2 * SORTING_POSITIONS // len(replies))
            if search.shortest_win(position.then(reply)) is None:
                return Ruling("held", position.names([reply]))
    return Ruling("undecided")


def _winning_line(position: Position, *, threes: bool, positions: int) -> tuple[str, ...]:
    search = Search(threes=threes, positions=positions)
    with suppress(TooHard):
        moves = (
            search.shortest_win(position, LONGEST_REFUTATION)
            if threes
            else search.shortest_win(position)
        )
        if moves:
            search.positions_left = IN_TIME_POSITIONS
            return position.names(search.line(position, moves))
    return ()


def _longest_defence(position: Position, *, threes: bool) -> Defence | None:
    try:
        return Search(threes=threes, positions=SORTING_POSITIONS).longest_defence(position)
    except TooHard:
        return None
