"""The three-minute rush."""

from asgiref.sync import async_to_sync
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.capacity import limits
from games.five.puzzles import rush, workers
from games.five.puzzles.api import shapes
from games.five.puzzles.api.asking import ask
from games.five.puzzles.api.shapes import RushState
from games.five.puzzles.api.solving import translated
from games.five.puzzles.models import Rush
from games.runtime.site_time import clock


def _now() -> int:
    return async_to_sync(clock.now)()


def rush_state(run: Rush | None) -> RushState:
    if run is None:
        return RushState()
    now = _now()
    puzzle = rush.current_puzzle(run, now)
    return RushState(
        puzzle=shapes.state_of(puzzle) if puzzle else None,
        seconds_left=(run.ends_at - now) / 1000 if puzzle else 0,
        score=run.score,
        results=[shapes.RushResult(*result) for result in run.results],
        best=run.best,
        new_best=run.score > run.earlier_best,
    )


class OwnRush(Endpoint):
    @documented("get_rush", RushState)
    def get(self, request: Request) -> Response:
        """The caller's running rush, or else their last."""
        return translated(rush_state(rush.latest(self.caller_id)))

    @documented("start_rush", RushState, body=shapes.NewRush)
    def post(self, request: Request) -> Response:
        """Start a rush, unless one is running."""
        user, sent = self.signed_in(), self.body(shapes.NewRush)
        limits.spend("rushes by user", user.pk)
        return translated(rush_state(rush.start(user, sent.rule, _now())))


class StopRush(Endpoint):
    @documented("stop_rush", RushState)
    def post(self, request: Request) -> Response:
        """End the rush now. Its score stands."""
        user = self.signed_in()
        rush.stop(user)
        return translated(rush_state(rush.latest(user.pk)))


class AttemptInRush(Endpoint):
    @documented("attempt_in_rush", shapes.RushVerdict, body=shapes.RushAttempt)
    def post(self, request: Request) -> Response:
        """Judge a move in the rush's puzzle. After `solved` or `failed` the next is dealt."""
        user, sent, sent_at = self.signed_in(), self.body(shapes.RushAttempt), _now()
        run, puzzle = rush.at_puzzle(user, sent.puzzle, sent_at)
        verdict = ask(request, workers.judge, puzzle, sent.moves)
        if verdict.status in ("solved", "failed"):
            run = rush.record(user, puzzle.id, verdict.status == "solved", sent_at, timezone.now())
        return translated(shapes.RushVerdict(shapes.verdict_of(verdict), rush_state(run)))
