"""Which puzzle to give: by its id, for a day, or at a solver's level."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from heapq import nsmallest
from random import Random
from typing import get_args

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.five.puzzles import ratings
from games.five.puzzles.models import MissedWin, PuzzleRating, Try
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Kind, Puzzle
from games.five.study import running_games
from games.rules.caro import Caro
from games.rules.caro.board import coordinates
from games.rules.caro.winning import Rule
from games.rules.registry import all_games

RULES: tuple[Rule, ...] = get_args(Rule)
#: The day's puzzle is for newcomers too, and must be playable on a small board.
DAILY_DEPTHS, DAILY_HARDEST, DAILY_WIDEST = (3, 4), 1350, 8
#: A solver gets about two in three right.
EASIER_BY = 100
#: One is drawn from this many, so that a class does not all get the same.
NEAREST = 12

dice = Random()


def usual_rule() -> Rule:
    return all_games()[Caro.id].preselected_options(get_language()).rule


def is_own(puzzle: Puzzle) -> bool:
    """Whether it is someone's missed win."""
    return puzzle.id not in shipped()


def find(puzzle_id: str, user_id: int | None) -> Puzzle:
    if puzzle := shipped().get(puzzle_id):
        return puzzle
    missed = MissedWin.objects.filter(id=puzzle_id, user=user_id).first() if user_id else None
    if missed is None:
        raise Refusal("not_found", _("There is no such puzzle."))
    # Or one could copy a running game into another, resign that, and be told the win.
    running_games.check_position(missed.puzzle.moves)
    return missed.puzzle


@cache
def of_rule(rule: Rule) -> tuple[Puzzle, ...]:
    """In the order of their ids, which are hashes."""
    return tuple(puzzle for _id, puzzle in sorted(shipped().items()) if puzzle.rule == rule)


def _width(puzzle: Puzzle) -> int:
    columns, rows = zip(*map(coordinates, puzzle.moves), strict=True)
    return max(max(columns) - min(columns), max(rows) - min(rows)) + 1


@cache
def _fit_for_a_day(rule: Rule) -> tuple[Puzzle, ...]:
    return tuple(
        puzzle
        for puzzle in of_rule(rule)
        if puzzle.depth in DAILY_DEPTHS
        and puzzle.rating <= DAILY_HARDEST
        and _width(puzzle) <= DAILY_WIDEST
    )


def daily(rule: Rule, day: date) -> Puzzle:
    fit = _fit_for_a_day(rule)
    return fit[day.toordinal() % len(fit)]


def tried_by(user_id: int | None) -> set[str]:
    tries = Try.objects.filter(user=user_id).values_list("puzzle", flat=True)
    return set(tries) if user_id else set()


def near(rating: int, puzzles: Iterable[Puzzle], live: dict[str, float]) -> Puzzle | None:
    """`live` has the ratings to use in place of the shipped ones."""
    nearest = nsmallest(NEAREST, puzzles, lambda p: abs(live.get(p.id, p.rating) - rating))
    return dice.choice(nearest) if nearest else None


def at_level_of(user_id: int | None, rule: Rule, kind: Kind | None) -> Puzzle:
    tried = tried_by(user_id)
    fresh = (p for p in of_rule(rule) if p.id not in tried and kind in (None, p.kind))
    level = (ratings.of_solver(user_id) or ratings.SOLVER_START) - EASIER_BY
    if puzzle := near(level, fresh, dict(PuzzleRating.objects.values_list("puzzle", "rating"))):
        return puzzle
    message = _("You have tried every puzzle of this kind. Choose another kind or rule.")
    raise Refusal("not_found", message)
