"""Glicko-2 for solvers and puzzles. Each first try is a game between the two."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from glicko2 import math as glicko

from accounts.capacity.prepared import prepared
from accounts.models import User
from games.five.puzzles.models import PuzzleRating, Rated, SolverRating, Try
from games.five.puzzles.problems.puzzle import Puzzle

SOLVER_START, SOLVER_DEVIATION = 1000, 250
PUZZLE_DEVIATION = 120
#: Anyone can make guests by the hundred. A solver is a newcomer until they have both of these.
SETTLED_TRIES, SETTLED_AGE = 10, timedelta(days=1)
#: How far a puzzle's rating can be moved by all newcomers together, and by everyone.
NEWCOMERS_REACH, REACH = 50, 400
HISTORY = 30


def of_solver(user_id: int | None) -> int | None:
    """None until their first rated try."""
    found = SolverRating.objects.filter(user=user_id).first() if user_id else None
    return round(found.rating) if found else None


@prepared
def _stored_rating(*, puzzle_id: str) -> QuerySet[PuzzleRating, float]:
    return PuzzleRating.objects.filter(puzzle=puzzle_id).values_list("rating", flat=True)


def of_puzzle(puzzle: Puzzle) -> int:
    found = _stored_rating(puzzle_id=puzzle.id)
    return round(found[0]) if found else puzzle.rating


def history(user_id: int | None) -> list[int]:
    """The latest ratings, oldest first."""
    if user_id is None:
        return []
    rated = Try.objects.filter(user=user_id, rating__isnull=False).order_by("-decided_at")
    latest = list(rated.values_list("rating", "rating_change")[:HISTORY])[::-1]
    steps = [(rating or 0, change or 0) for rating, change in latest]
    return [rating - change for rating, change in steps[:1]] + [rating for rating, _ in steps]


def _after(one: Rated, other: Rated, score: float) -> tuple[float, float, float]:
    game = (glicko.rating_to_mu(other.rating), glicko.rd_to_phi(other.deviation), score)
    mu, phi, volatility = glicko.update_rating(
        glicko.rating_to_mu(one.rating), glicko.rd_to_phi(one.deviation), one.volatility, [game]
    )
    return glicko.mu_to_rating(mu), glicko.phi_to_rd(phi), volatility


def _within(reach: float, value: float) -> float:
    return max(-reach, min(value, reach))


def rate(user: User, puzzle: Puzzle, solved: bool, now: datetime) -> tuple[int, int]:
    """Returns the solver's new rating and its change. Call it with the user's row locked."""
    solver, _ = SolverRating.objects.get_or_create(
        user=user, defaults={"rating": SOLVER_START, "deviation": SOLVER_DEVIATION}
    )
    rated, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.id, defaults={"rating": puzzle.rating, "deviation": PUZZLE_DEVIATION}
    )
    before, solvers_next = round(solver.rating), _after(solver, rated, float(solved))
    rating, deviation, volatility = _after(rated, solver, float(not solved))
    if solver.tries >= SETTLED_TRIES and now - user.date_joined >= SETTLED_AGE:
        rated.deviation, rated.volatility = deviation, volatility
    else:
        moved = _within(NEWCOMERS_REACH, rated.moved_by_newcomers + rating - rated.rating)
        rating = rated.rating + moved - rated.moved_by_newcomers
        rated.moved_by_newcomers = moved
    rated.rating = puzzle.rating + _within(REACH, rating - puzzle.rating)
    solver.rating, solver.deviation, solver.volatility = solvers_next
    for each in (solver, rated):
        each.tries += 1
        each.save()
    return round(solver.rating), round(solver.rating) - before
