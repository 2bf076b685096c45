"""Three minutes of puzzles that get harder. Times are site time, so an outage costs nothing."""

from datetime import datetime
from typing import cast

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from games.five.puzzles import choosing, tries
from games.five.puzzles.models import Rush
from games.five.puzzles.problems.catalogue import shipped
from games.five.puzzles.problems.puzzle import Puzzle
from games.rules.caro.winning import Rule

LENGTH_MS = 180_000
MOST_MISSES = 3
FIRST_RATING, RATING_STEP = 550, 60


def latest(user_id: int | None) -> Rush | None:
    return Rush.objects.filter(user=user_id).first() if user_id else None


def current_puzzle(rush: Rush | None, now: int) -> Puzzle | None:
    """None once the rush is over."""
    return shipped().get(rush.puzzle) if rush and now < rush.ends_at else None


def _deal(rush: Rush) -> str:
    """Never an easier one than the last, and one that is new to them while there are such."""
    dealt = [shipped()[puzzle] for puzzle, _solved in rush.results if puzzle in shipped()]
    floor = dealt[-1].rating if dealt else 0
    target = max(floor, FIRST_RATING + RATING_STEP * len(dealt))
    harder = [p for p in choosing.of_rule(cast(Rule, rush.rule)) if p.rating > floor]
    tried = choosing.tried_by(rush.user_id)
    fresh = [p for p in harder if p.id not in tried and abs(p.rating - target) <= RATING_STEP]
    puzzle = choosing.near(target, fresh or harder, live={})
    return puzzle.id if puzzle else ""


def start(user: User, rule: Rule, now: int) -> Rush:
    """One that is running goes on, so a second tab or a second tap loses nothing."""
    with tries.one_at_a_time(user):
        rush = latest(user.pk) or Rush(user=user, ends_at=now)
        if current_puzzle(rush, now) is None:
            rush.earlier_best, rush.results = rush.best, []
            rush.rule, rush.ends_at = rule, now + LENGTH_MS
            rush.puzzle = _deal(rush)
            rush.save()
        return rush


def stop(user: User) -> None:
    with tries.one_at_a_time(user):
        Rush.objects.filter(user=user).update(puzzle="")


def at_puzzle(user: User, puzzle_id: str, now: int) -> tuple[Rush, Puzzle]:
    rush = latest(user.pk)
    puzzle = current_puzzle(rush, now)
    if rush is None or puzzle is None:
        raise Refusal("not_playing", _("This rush is over."))
    if puzzle.id != puzzle_id:
        raise Refusal("stale", _("The rush has gone on to another puzzle."))
    return rush, puzzle


def record(user: User, puzzle_id: str, solved: bool, sent_at: int, now: datetime) -> Rush:
    """An attempt that arrived in time counts, however long it took to judge."""
    with tries.one_at_a_time(user):
        rush, puzzle = at_puzzle(user, puzzle_id, sent_at)
        tries.record(user, puzzle, "solved" if solved else "failed", now, rated=False)
        rush.results.append([puzzle.id, solved])
        rush.puzzle = _deal(rush) if len(rush.results) - rush.score < MOST_MISSES else ""
        rush.save()
        return rush
