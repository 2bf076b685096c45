"""Stores what came of an attempt, a hint or giving up. Only the first outcome is rated."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Literal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.friends import lock_users
from accounts.models import User
from accounts.refusals import Refusal
from games.five.puzzles import choosing, ratings
from games.five.puzzles.mistakes import schedule
from games.five.puzzles.models import Try
from games.five.puzzles.problems.puzzle import Puzzle
from games.five.puzzles.signals import puzzle_solved

Outcome = Literal["going", "slower", "solved", "failed", "hinted", "gave_up"]

_ENDS_THE_FIRST_TRY: dict[Outcome, Try.First] = {
    "solved": Try.First.SOLVED,
    "failed": Try.First.FAILED,
    "gave_up": Try.First.FAILED,
    "hinted": Try.First.HINTED,
}


@contextmanager
def one_at_a_time(user: User) -> Iterator[None]:
    """A transaction that takes turns with the same person's other tabs."""
    with transaction.atomic():
        if not lock_users([user.pk]):
            raise Refusal("unauthenticated", _("You were signed out."))
        yield


def record(user: User, puzzle: Puzzle, outcome: Outcome, now: datetime, rated: bool = True) -> Try:
    with one_at_a_time(user):
        mine, _created = Try.objects.get_or_create(user=user, puzzle=puzzle.id)
        if (ending := _ENDS_THE_FIRST_TRY.get(outcome)) is None:
            return mine
        solved, own = outcome == "solved", choosing.is_own(puzzle)
        if own:
            schedule.move_on(puzzle.id, solved, now)
        if mine.first == Try.First.OPEN:
            mine.first, mine.decided_at = ending, now
            if rated and not own and outcome != "hinted":
                mine.rating, mine.rating_change = ratings.rate(user, puzzle, solved, now)
        unsolved = mine.solved_at is None
        if unsolved and outcome == "gave_up":
            mine.answer_shown = True
        if unsolved and solved:
            mine.solved_at = now
        mine.save()
        if solved:
            puzzle_solved.send(
                Try,
                user=user,
                puzzle_id=puzzle.id,
                first_time=unsolved and not mine.answer_shown,
                day=timezone.localdate(now),
            )
        return mine
