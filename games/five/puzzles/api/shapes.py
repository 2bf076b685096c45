"""What the puzzles' routes take and give."""

from datetime import date
from typing import Annotated, Any, Literal

import msgspec
from django.http import QueryDict
from msgspec import Meta, Struct

from accounts.refusals import Refusal
from games.five.puzzles import choosing, ratings
from games.five.puzzles.problems.judging import Verdict
from games.five.puzzles.problems.puzzle import Kind, Puzzle
from games.five.tactics.explaining import Step
from games.rules.caro.model import Moves
from games.rules.caro.winning import Rule
from games.rules.text import Text

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,13}\Z")]


class Choice(Struct):
    """In the query of a route or a page."""

    rule: Rule = msgspec.field(default_factory=choosing.usual_rule)
    kind: Kind | None = None
    day: date | None = None


def choice_in(query: QueryDict, **defaults: Any) -> Choice:
    try:
        return msgspec.convert(defaults | {k: v for k, v in query.items() if v}, Choice)
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None


class PuzzleState(Struct):
    """The side to move after `moves` solves it."""

    id: str
    rule: Rule
    size: int
    moves: tuple[str, ...]
    kind: Kind
    depth: int
    rating: int
    goal: Text


def state_of(puzzle: Puzzle) -> PuzzleState:
    shown = puzzle.public()
    shown["rating"] = ratings.of_puzzle(puzzle)
    return PuzzleState(**shown, goal=puzzle.goal)


class PuzzleMoves(Struct, forbid_unknown_fields=True):
    """Both sides' moves from the puzzle's position."""

    moves: Moves = ()


class PuzzleAttempt(Struct, forbid_unknown_fields=True):
    """Both sides' moves from the puzzle's position, ending with the solver's."""

    moves: Moves
    #: The dare that is being answered.
    dare: Id | None = None


class FirstTry(Struct):
    """The caller's rating after their first try at this puzzle, and what that try changed."""

    rating: int
    change: int


class PuzzleVerdict(Struct):
    status: Literal["going", "solved", "slower", "failed"]
    reply: str | None
    line: tuple[str, ...]
    heading: Text
    steps: tuple[Step, ...]
    highlight: tuple[tuple[str, str], ...]
    note: Text | None
    first_try: FirstTry | None = None


def verdict_of(verdict: Verdict, first_try: FirstTry | None = None) -> PuzzleVerdict:
    told = verdict.explanation
    return PuzzleVerdict(
        verdict.status,
        verdict.reply,
        verdict.line,
        verdict.heading,
        told.steps,
        told.highlight,
        verdict.note,
        first_try,
    )


class PuzzleHint(Struct):
    text: Text
    point: str


class PuzzleSolution(Struct):
    line: tuple[str, ...]
    steps: tuple[Step, ...]
    highlight: tuple[tuple[str, str], ...]
    first_try: FirstTry | None


class DareSolved(Struct):
    user: int
    name: str
    first_try: bool


class DareState(Struct):
    id: str
    url: str
    puzzle: str
    #: Who dares.
    name: str
    solved: int
    #: The first hundred.
    solvers: list[DareSolved]


class NewRush(Struct, forbid_unknown_fields=True):
    rule: Rule = msgspec.field(default_factory=choosing.usual_rule)


class RushAttempt(Struct, forbid_unknown_fields=True):
    puzzle: Id
    moves: Moves


class RushResult(Struct):
    puzzle: str
    solved: bool


class RushState(Struct):
    #: Null unless a rush is running.
    puzzle: PuzzleState | None = None
    seconds_left: float = 0
    score: int = 0
    results: list[RushResult] = []
    best: int = 0
    new_best: bool = False


class RushVerdict(Struct):
    verdict: PuzzleVerdict
    rush: RushState
