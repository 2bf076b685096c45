"""Getting a puzzle, attempting it, help with it, and dares."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.pages import links
from accounts.refusals import Refusal
from games.five.puzzles import choosing, dares, tries, workers
from games.five.puzzles.api import shapes
from games.five.puzzles.api.asking import ask
from games.five.puzzles.api.shapes import Choice, DareState, FirstTry, PuzzleMoves, PuzzleState
from games.five.puzzles.models import Dare, Try
from games.five.puzzles.problems.puzzle import Puzzle
from games.presenting.translator import Translator

_RULE = OpenApiParameter("rule", enum=choosing.RULES)
_KIND = OpenApiParameter("kind", enum=("fours", "threes", "defend"))


def translated(value: object) -> Response:
    return Response(Translator().data(value))


def of_the_day(choice: Choice) -> Puzzle:
    today = timezone.localdate()
    if choice.day and choice.day > today:
        raise Refusal("not_found", _("That day has not come yet."))
    return choosing.daily(choice.rule, choice.day or today)


def _first_try(mine: Try) -> FirstTry | None:
    return None if mine.rating is None else FirstTry(mine.rating, mine.rating_change or 0)


def dare_state(request: HttpRequest, dare: Dare) -> DareState:
    solvers = dares.solvers(dare).filter(meeting.met_by(request.user.pk, "user"))
    listed = [
        shapes.DareSolved(solver.user_id, solver.user.username, solver.first_try)
        for solver in solvers[: dares.MOST_LISTED]
    ]
    url = links.shareable_url(request, dare.get_absolute_url())
    return DareState(dare.id, url, dare.puzzle, dare.user.username, solvers.count(), listed)


class Next(Endpoint):
    @documented("next_puzzle", PuzzleState, parameters=[_RULE, _KIND])
    def get(self, request: Request) -> Response:
        """A puzzle at the caller's level that they have not tried."""
        choice = shapes.choice_in(request.query_params)
        puzzle = choosing.at_level_of(self.caller_id, choice.rule, choice.kind)
        return translated(shapes.state_of(puzzle))


class Daily(Endpoint):
    @documented("daily_puzzle", PuzzleState, parameters=[_RULE, OpenApiParameter("day")])
    def get(self, request: Request) -> Response:
        """Today's puzzle, or that of an earlier `day`, such as 2026-01-31."""
        return translated(shapes.state_of(of_the_day(shapes.choice_in(request.query_params))))


class OnePuzzle(Endpoint):
    @documented("get_puzzle", PuzzleState)
    def get(self, request: Request, puzzle_id: str) -> Response:
        """A puzzle, without its answer."""
        return translated(shapes.state_of(choosing.find(puzzle_id, self.caller_id)))


class Attempt(Endpoint):
    @documented("attempt_puzzle", shapes.PuzzleVerdict, body=shapes.PuzzleAttempt)
    def post(self, request: Request, puzzle_id: str) -> Response:
        """Judge the last move. The caller's first `solved` or `failed` moves the ratings."""
        user, sent = self.signed_in(), self.body(shapes.PuzzleAttempt)
        puzzle = choosing.find(puzzle_id, user.pk)
        verdict = ask(request, workers.judge, puzzle, sent.moves)
        with tries.one_at_a_time(user):
            mine = tries.record(user, puzzle, verdict.status, timezone.now())
            if sent.dare and verdict.status == "solved":
                dares.add_solver(sent.dare, mine)
        return translated(shapes.verdict_of(verdict, _first_try(mine)))


class Hint(Endpoint):
    @documented("hint_for_puzzle", shapes.PuzzleHint, body=PuzzleMoves)
    def post(self, request: Request, puzzle_id: str) -> Response:
        """What to look for, and the move. A first try with a hint is not rated."""
        user, sent = self.signed_in(), self.body(PuzzleMoves)
        puzzle = choosing.find(puzzle_id, user.pk)
        # Stored first, since even a refusal tells whether the moves were right.
        tries.record(user, puzzle, "hinted", timezone.now())
        hint = ask(request, workers.hint, puzzle, sent.moves)
        return translated(shapes.PuzzleHint(hint.text, hint.point))


class GiveUp(Endpoint):
    @documented("give_up_puzzle", shapes.PuzzleSolution, body=PuzzleMoves)
    def post(self, request: Request, puzzle_id: str) -> Response:
        """The rest of the solution. On a first try, this counts as `failed`."""
        user, sent = self.signed_in(), self.body(PuzzleMoves)
        puzzle = choosing.find(puzzle_id, user.pk)
        mine = tries.record(user, puzzle, "gave_up", timezone.now())
        solution = ask(request, workers.solution, puzzle, sent.moves)
        told = solution.explanation
        return translated(
            shapes.PuzzleSolution(solution.line, told.steps, told.highlight, _first_try(mine))
        )


class NewDare(Endpoint):
    @documented("dare_to_solve", DareState)
    def post(self, request: Request, puzzle_id: str) -> Response:
        """The caller's dare for this puzzle, which is made if there is none."""
        user = self.signed_in()
        limits.spend("dares by user", user.pk)
        return self.reply(dare_state(request, dares.make(user, choosing.find(puzzle_id, user.pk))))


class OneDare(Endpoint):
    @documented("get_dare", DareState)
    def get(self, request: Request, dare_id: str) -> Response:
        """A dare, and who has solved it."""
        return self.reply(dare_state(request, dares.find(dare_id)))
