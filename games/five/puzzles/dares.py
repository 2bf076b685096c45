"""A link that dares others to solve a puzzle, and lists those who did."""

from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from games.five.puzzles import choosing, tries
from games.five.puzzles.models import Dare, DareSolver, Try
from games.five.puzzles.problems.puzzle import Puzzle

MOST_LISTED = 100


def make(user: User, puzzle: Puzzle) -> Dare:
    if choosing.is_own(puzzle):
        raise Refusal("forbidden", _("Puzzles from your games are for you alone."))
    with tries.one_at_a_time(user):
        made = {"language": get_language()}
        return Dare.objects.get_or_create(user=user, puzzle=puzzle.id, defaults=made)[0]


def find(dare_id: str) -> Dare:
    dares = Dare.objects.filter(id=dare_id, user__is_active=True).select_related("user")
    if dare := dares.first():
        return dare
    raise Refusal("not_found", _("There is no such dare."))


def add_solver(dare_id: str, solved: Try) -> None:
    """Call it in a transaction. A dare that has gone, or is for another puzzle, is passed over."""
    dare = Dare.objects.select_for_update().filter(id=dare_id, puzzle=solved.puzzle).first()
    if dare and dare.user_id != solved.user_id and not solved.answer_shown:
        how = {"first_try": solved.first == Try.First.SOLVED}
        DareSolver.objects.get_or_create(dare=dare, user_id=solved.user_id, defaults=how)


def solvers(dare: Dare) -> QuerySet[DareSolver]:
    return dare.solvers.filter(user__is_active=True).select_related("user").order_by("pk")
